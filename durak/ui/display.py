"""Puts the screens' picture into the window: the canvas, the backdrop under a dialog, fades and notices."""

from collections.abc import Sequence

import pygame
from pygame import FRect, Surface

from durak.storage.settings import Settings
from durak.text import current_language
from durak.ui.gfx import art, theme
from durak.ui.gfx.cache import drawing_a_frame, fit_caches_to
from durak.ui.gfx.canvas import Canvas
from durak.ui.gfx.compositor import Blit, Compositor, paint
from durak.ui.toolkit.screen import Screen, Strip
from durak.ui.toolkit.toast import Toast
from durak.ui.toolkit.unsaved import draw_mark, mark_rect

FADE_SECONDS = 0.16
MOST_FADED_PIXELS = 3840 * 2160  # a fade repaints them all in each frame, and with more it would stutter


class Display:
    """Paints frames on the window's surface. It is made anew whenever the window's size or a setting changes."""

    def __init__(self, surface: Surface, settings: Settings, strip: Strip | None = None) -> None:
        style = art.CardStyle(
            settings.pattern, settings.back, settings.four_colour, settings.large_index, current_language()
        )
        fit_caches_to(surface.size)
        self.surface = surface
        look = style, settings.felt, settings.text_percent / 100, settings.room
        self.canvas = self.whole = Canvas(surface.size, *look)
        self.strip = strip
        if strip:
            self.canvas = Canvas((surface.width, surface.height - self.whole.px(strip.height(self.whole))), *look)
        self.toast: Toast | None = None
        self._compositor = Compositor(surface)
        self._backdrop: Surface | None = None
        self._old_frame: Surface | None = None  # which is fading out
        self._fade_seconds = self._fade_left = 0.0

    @property
    def fading(self) -> bool:
        return self._old_frame is not None

    def begin_fade(self, motion: float) -> None:
        """Keeps the last frame over the next ones, and fades it out. `motion` scales how long that takes."""
        if motion and self.surface.width * self.surface.height <= MOST_FADED_PIXELS:
            self._old_frame = self.surface.copy()
            self._fade_seconds = self._fade_left = FADE_SECONDS * motion

    def advance_fade(self, elapsed: float) -> None:
        self._fade_left -= elapsed
        if self._fade_left <= 0:
            self.end_fade()

    def end_fade(self) -> None:
        self._old_frame = None

    def expire_toast(self, now: float, *, pressed: bool = False) -> bool:
        """Removes a notice that has been shown for long enough. Returns whether it did."""
        if not self.toast or self.toast.stays(now, pressed=pressed):
            return False
        self.toast = None
        return True

    def drop_backdrop(self) -> None:
        """Forgets the picture behind the dialogs. Call it when the stack of screens has changed."""
        self._backdrop = None

    def repaint_all(self) -> None:
        """Has the next frame painted whole. Call it when the surface has lost its pixels."""
        self._compositor = Compositor(self.surface)

    def paint(self, screens: Sequence[Screen]) -> None:
        """Brings the window's surface up to date."""
        if screens[-1].overlay and not self._backdrop:
            self._backdrop = self._make_backdrop(screens)
        with drawing_a_frame():
            screens[-1].render(self.canvas)
            self._compositor.show(self.picture(screens[-1]))

    def picture(self, screen: Screen) -> list[Blit]:
        """Lists all that the frame shows, and changes nothing."""
        canvas = self.canvas
        if self._backdrop:
            canvas.blit(self._backdrop)
        screen.draw(canvas)
        if self._old_frame:
            canvas.blit(self._old_frame, alpha=round(254 * self._fade_left / self._fade_seconds))
        unsaved = screen.app.profile.database.unsaved
        if unsaved:
            draw_mark(canvas)
        if self.toast:
            self.toast.draw(canvas, screen.notice_y, screen.notice_place, mark_rect(canvas) if unsaved else FRect())
        return canvas.take_blits() + self._strip_blits()

    def _strip_blits(self) -> list[Blit]:
        if not self.strip:
            return []
        window = self.whole
        top = self.canvas.size[1] / window.scale
        self.strip.draw(window, FRect(0, top, window.rect.w, window.rect.h - top))
        return window.take_blits()

    def _make_backdrop(self, screens: Sequence[Screen]) -> Surface:
        """A darkened picture of the nearest screen below that is no overlay."""
        ground = next(screen for screen in reversed(screens) if not screen.overlay)
        ground.prepare()
        ground.finish_loading()
        ground.render(self.canvas)
        if screens[-1].over_scenery:
            ground.draw_scenery(self.canvas)
        else:
            ground.draw(self.canvas)
        backdrop = Surface(self.surface.size, 0, self.surface)
        paint(backdrop, self.canvas.take_blits(), [backdrop.get_rect()])
        backdrop.fill(theme.BACKDROP_SHADE, special_flags=pygame.BLEND_RGB_MULT)
        return backdrop
