"""Runs first in Durak.exe, which has no console: lends it the terminal that started it, if one did."""

import ctypes
import os
import sys

if sys.platform == "win32":

    def _parent_of(process_id: int) -> int:
        query_limited_information = 0x1000
        process = ctypes.c_void_p(ctypes.windll.kernel32.OpenProcess(query_limited_information, False, process_id))
        basics = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION, whose last field is the parent
        ctypes.windll.ntdll.NtQueryInformationProcess(process, 0, basics, ctypes.sizeof(basics), None)
        ctypes.windll.kernel32.CloseHandle(process)
        return int(basics[-1])

    def _open_missing_streams() -> None:
        """A stream that is redirected is there already. The game alone stays detached, to outlive the terminal."""
        # The parent is the launcher that unpacked this program, so the terminal is the grandparent's.
        attached = len(sys.argv) > 1 and ctypes.windll.kernel32.AttachConsole(_parent_of(os.getppid()))
        for name, device, mode in (("stdin", "CONIN$", "r"), ("stdout", "CONOUT$", "w"), ("stderr", "CONOUT$", "w")):
            if getattr(sys, name) is None:
                setattr(sys, name, open(device if attached else os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115

    _open_missing_streams()
