"""Groups of keys and event types, and which shortcut a key is under any layout."""

import pygame

MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
UPDOWN = {pygame.K_UP: -1, pygame.K_DOWN: 1}
REPEATING = (*SIDEWAYS, *UPDOWN, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_ALTERNATE = pygame.KMOD_ALT | pygame.KMOD_MODE


def with_command(event: pygame.Event) -> bool:
    """Whether Ctrl or Cmd is held. AltGr, which Windows sends as Ctrl with Alt, is for typing."""
    return bool(event.mod & _COMMAND) and not event.mod & _ALTERNATE


def is_paste(event: pygame.Event) -> bool:
    return with_command(event) and _latin_letter(event) == "v"


def letter(event: pygame.Event) -> str:
    """The shortcut that a key is: its Latin letter or digit, and none with Ctrl, Cmd or Alt."""
    if event.mod & (_COMMAND | _ALTERNATE):
        return ""
    return chr(event.key) if pygame.K_0 <= event.key <= pygame.K_9 else _latin_letter(event)


def _latin_letter(event: pygame.Event) -> str:
    """Under a Cyrillic layout that is the one in the same place on an English keyboard."""
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    scancode = getattr(event, "scancode", 0)
    if not 0x20 < event.key < 0x7F and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(pygame.K_a + scancode - pygame.KSCAN_A)
    return ""
