"""Asks PulseAudio whether it has an output, because SDL 2 crashes where it has none.

SDL's `ServerInfoCallback` copies the name of the default output without checking that there is one.
"""

import ctypes
import os
import struct

_LIBRARY = "libpulse-simple.so.0"
_PLAYBACK, _NO_SUCH_DEVICE = 1, 5
_SIXTEEN_BIT_STEREO = struct.pack("iIB3x", 3, 48_000, 2)  # a pa_sample_spec


def runs_without_output() -> bool:
    """Return whether SDL would connect to a PulseAudio server that has nothing to play on."""
    if "pulse" not in (os.environ.get("SDL_AUDIODRIVER") or "pulseaudio").lower():
        return False
    try:
        pulse = ctypes.CDLL(_LIBRARY)
    except OSError:
        return False
    pulse.pa_simple_new.restype = ctypes.c_void_p
    error = ctypes.c_int()
    arguments = (None, b"Durak", _PLAYBACK, None, b"Durak", _SIXTEEN_BIT_STEREO, None, None, ctypes.byref(error))
    if stream := pulse.pa_simple_new(*arguments):
        pulse.pa_simple_free(ctypes.c_void_p(stream))
    return not stream and error.value == _NO_SUCH_DEVICE
