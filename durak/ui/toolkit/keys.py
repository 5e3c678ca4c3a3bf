"""Groups of keys and event types, and the letter of a key under any layout."""

import pygame

MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
SIDEWAYS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}
UPDOWN = {pygame.K_UP: -1, pygame.K_DOWN: 1}
REPEATING = (*SIDEWAYS, *UPDOWN, pygame.K_BACKSPACE, pygame.K_PAGEUP, pygame.K_PAGEDOWN)


def letter(event: pygame.Event) -> str:
    """The Latin letter of a key. Under a Cyrillic layout that is the one in the same place on an English keyboard."""
    if pygame.K_a <= event.key <= pygame.K_z:
        return chr(event.key)
    scancode = getattr(event, "scancode", 0)
    if not 0x20 < event.key < 0x7F and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(pygame.K_a + scancode - pygame.KSCAN_A)
    return ""
