"""Closed and full streams, interrupts and killed workers: each ends in at most one line."""

import multiprocessing
import os
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from durak.cli._shared.workers import answers

ROOT = Path(__file__).parents[2]
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell and signals")


def run(command, environment=None, **streams):
    usual = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **streams}
    return subprocess.run(command, cwd=ROOT, env=usual | (environment or {}), timeout=120, check=False, **streams)


def test_a_closed_pipe(record, saved):
    reader, writer = os.pipe()
    os.close(reader)
    ended = run([sys.executable, "main.py", "replay", saved(record)], stdout=writer)
    os.close(writer)
    assert ended.returncode == 1 and len(ended.stderr.splitlines()) <= (os.name == "nt")  # which calls it EINVAL


@posix
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('replay "$1" >/dev/full', "No space left on device"),
        ("--version >/dev/full", "No space left on device"),
        ('replay "$1" >&-', "standard output is closed"),
        ("hint - <&-", "standard input is closed"),
        ("replay missing.json 2>&-", ""),
        ("replay missing.json 2>/dev/full", ""),
    ],
)
def test_a_full_or_closed_stream(record, saved, line, message):
    if "/dev/full" in line and not Path("/dev/full").exists():
        pytest.skip("this system has no full device")
    ended = run(["sh", "-c", f'"$0" main.py {line}', sys.executable, saved(record)])
    assert (ended.returncode, ended.stdout) == (1, b"")
    assert ended.stderr.decode() == (message and f"durak: error: {message}\n")


def test_a_terminal_without_suit_signs_is_shown_letters(record, saved):
    ended = run([sys.executable, "main.py", "replay", saved(record)], {"PYTHONIOENCODING": "cp1251"})
    assert b"Seat 0 holds 7H" in ended.stdout and b"\\u26" not in ended.stdout


INTERRUPTED_WHILE = {
    "an import that would swallow it": """
        class Careless:
            def find_spec(self, name, *rest):
                if name == "durak.cli":
                    with contextlib.suppress(KeyboardInterrupt):
                        interrupt()
        sys.meta_path.insert(0, Careless())""",
    "a command, which clears up": """
        def run(args):
            try:
                interrupt()
            finally:
                print("cleared up")
        import durak.cli.replay
        durak.cli.replay.run = run""",
    "the interpreter ends": "atexit.register(interrupt)",
}


@pytest.mark.parametrize("moment", INTERRUPTED_WHILE)
def test_an_interrupt_ends_it_without_a_word(record, saved, moment):
    script = [
        "import atexit, contextlib, runpy, signal, sys",
        "signal.signal(signal.SIGINT, signal.default_int_handler)",
        "def interrupt(): signal.raise_signal(signal.SIGINT)",
        textwrap.dedent(INTERRUPTED_WHILE[moment]),
        "runpy.run_path('main.py', run_name='__main__')",
    ]
    ended = run([sys.executable, "-c", "\n".join(script), "replay", saved(record)])
    assert (ended.returncode, ended.stderr) == (130, b"")
    assert (b"cleared up" in ended.stdout) == ("clears up" in moment)


def test_a_killed_worker_ends_the_arena_and_the_other_workers(durak, monkeypatch):
    def kill_one(played, **bar):
        yield next(played)
        multiprocessing.active_children()[0].kill()
        yield from played

    monkeypatch.setattr("durak.cli.arena.tqdm", kill_one)
    ended = durak("arena", "greedy", "greedy", "--deals", 100_000, "--jobs", 2)
    assert (ended.status, ended.out, ended.err) == (1, [], ["durak: error: a worker process was killed"])
    assert multiprocessing.active_children() == []


def test_a_worker_that_is_killed_as_it_starts(monkeypatch):
    process = multiprocessing.get_context("spawn").Process
    start = process.start
    monkeypatch.setattr(process, "start", lambda worker: (start(worker), worker.kill()))
    with pytest.raises(ChildProcessError):
        list(answers(abs, 1, 2))


@posix
def test_the_workers_end_when_their_parent_is_killed():
    script = "from durak.cli._shared.workers import *; work = answers(abs, 9, 2); next(work); os.kill(os.getpid(), 9)"
    assert run([sys.executable, "-c", script]).returncode == -signal.SIGKILL  # a worker would keep the pipes open


@posix
def test_a_worker_that_is_still_loading_never_sees_an_interrupt(monkeypatch, capfd):
    process = multiprocessing.get_context("spawn").Process
    start = process.start
    monkeypatch.setattr(process, "start", lambda worker: (start(worker), os.kill(worker.pid, signal.SIGINT)))
    assert list(answers(abs, 3, 2)) == [0, 1, 2]
    assert capfd.readouterr().err == ""


def test_no_more_workers_are_started_than_the_system_can_wait_for(monkeypatch):
    assert list(answers(abs, 1, 256)) == [0]  # on Windows the library refuses so many
    monkeypatch.setattr("durak.cli._shared.workers.MOST_WORKERS", 1)
    assert [len(multiprocessing.active_children()) for _answer in answers(abs, 3, 2)] == [1, 1, 1]


def test_the_answers_come_in_order_across_batches(monkeypatch):
    monkeypatch.setattr("durak.cli._shared.workers.MOST_WAITING", 4)
    assert list(answers(abs, 10, 2)) == list(range(10))


def test_a_workers_error_is_raised_in_the_parent():
    with pytest.raises(TypeError, match="has no len"):
        list(answers(len, 1, 2))
