"""SDL's own virtual gamepad, which pygame does not offer. Its events take the same way as a real pad's."""

import ctypes
from ctypes import c_char_p, c_uint16, c_uint32, c_void_p

import pygame.base

from tests.ui.driver import PAD_BUTTONS

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, c_uint16) for name in ("version", "type", "axes", "buttons", "hats", "vendor", "product", "padding")),
        *(("button_mask", c_uint32), ("axis_mask", c_uint32), ("name", c_char_p), ("callbacks", c_void_p * 7)),
    )


class VirtualPad:
    def __init__(self, vendor=0, product=0, name="Virtual pad"):
        self._sdl = sdl = ctypes.CDLL(pygame.base.__file__)  # on Linux this finds the names of the SDL that it uses
        description = _Description(1, _GAME_CONTROLLER, _AXES, _BUTTONS, 0, vendor, product, name=name.encode())
        self._index = sdl.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        assert self._index >= 0, pygame.get_error()
        sdl.SDL_JoystickOpen.restype = c_void_p
        self._joystick = c_void_p(sdl.SDL_JoystickOpen(self._index))
        for trigger in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            self.tilt(trigger, -1)

    def set_button(self, name, down):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, PAD_BUTTONS[name], int(down))

    def tilt(self, axis, share):
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, axis, ctypes.c_int16(round(share * 32767)))

    def pull_out(self):
        self._sdl.SDL_JoystickClose(self._joystick)
        self._sdl.SDL_JoystickDetachVirtual(self._index)
