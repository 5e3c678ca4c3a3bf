"""The audio device on a real PulseAudio server, which each test starts in a folder of its own."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux" or not shutil.which("pulseaudio"), reason="needs PulseAudio")

# In another process, since the fault is a crash.
PLAYER = """
import subprocess, pygame
from durak.ui.toolkit.sound._device import SEARCH_SECONDS, Device

device = Device()
print(device.open(0))
subprocess.run(["pactl", "load-module", "module-null-sink"], check=True, capture_output=True)
print(device.open(SEARCH_SECONDS), pygame.mixer.get_driver())
subprocess.run(["pactl", "unload-module", "module-null-sink"], check=True)
device.close()
print(device.open(2 * SEARCH_SECONDS))
"""


@pytest.fixture
def environment():
    """Run a server without any output, and give the environment that leads to it."""
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        socket = Path(folder, "socket")
        private = {"HOME": folder, "XDG_RUNTIME_DIR": folder, "XDG_CONFIG_HOME": folder}
        private |= {"PULSE_SERVER": f"unix:{socket}", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        environment = {**os.environ, **private, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
        environment.pop("SDL_AUDIODRIVER", None)
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no"]
        options += ["--high-priority=no", f"--load=module-native-protocol-unix socket={socket} auth-anonymous=1"]
        with subprocess.Popen(["pulseaudio", *options], env=environment, stderr=subprocess.DEVNULL) as server:
            try:
                while not socket.exists():
                    assert server.poll() is None
                    time.sleep(0.02)
                yield environment
            finally:
                server.terminate()


def test_a_server_without_an_output_means_silence_until_one_is_plugged_in(environment):
    root = Path(__file__).parents[3]
    run = subprocess.run([sys.executable, "-c", PLAYER], cwd=root, env=environment, capture_output=True, timeout=60)
    assert (run.returncode, run.stdout.split()) == (0, [b"False", b"True", b"pulseaudio", b"False"])
