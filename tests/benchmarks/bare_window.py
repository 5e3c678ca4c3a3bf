"""The yardstick of start_up.py: the least that a pygame-ce program does to show a frame."""

import pygame

pygame.display.init()
pygame.display.set_mode((1280, 800)).fill((20, 90, 50))
pygame.display.flip()
while pygame.event.wait().type != pygame.QUIT:
    pygame.display.flip()
