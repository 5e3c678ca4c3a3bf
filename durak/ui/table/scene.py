"""What is drawn: a tableau with its layout, sprites and effects. It knows no rules and takes no input."""

import math
import time
from collections.abc import Iterator
from typing import ClassVar

from pygame import FRect

from durak.engine import Action, Card
from durak.storage.settings import Settings
from durak.text import pgettext
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.gfx.compositor import Blit
from durak.ui.gfx.puppet import Posture
from durak.ui.table.config import TableConfig
from durak.ui.table.effects import Effects
from durak.ui.table.highlights import Highlights
from durak.ui.table.layout import HEADROOM, PILE_CARD, SHOWN_CARD, Layout, Preferences, Spot
from durak.ui.table.paint import bout, bubbles, epaulettes, marks, people, piles, seats
from durak.ui.table.people import Company
from durak.ui.table.sprites import RENDER_SECONDS, Sprites
from durak.ui.table.surroundings import Surroundings, surroundings
from durak.ui.table.tableau import Piece, Tableau

_DRAG_SPREAD = 24


class Scene:
    _last_rendered: ClassVar["Scene | None"] = None

    def __init__(self, tableau: Tableau, config: TableConfig, canvas: Canvas, settings: Settings) -> None:
        self.tableau, self.config = tableau, config
        self.highlights = Highlights()
        self.sprites = Sprites()
        self.effects = Effects()
        self.company = Company(tableau)
        self._idle_time = 0.0  # the moment of the room's motion that is shown
        self._clock: float | None = None  # of the idle motion, while that runs
        self._ground: list[Blit] = []  # what stands still under the cards
        self._cover: list[Blit] = []  # and over those that lie at rest
        self._arrow: list[Blit] = []
        self._ground_of: object = None
        self._arrow_of: object = None
        self._arranged_for: object = None
        self._laid_out_for: object = None
        self._framing: object = None
        self.arrange(canvas, settings)
        art.read_place_ahead(config.room or canvas.room)
        art.read_figures_ahead([plate.face for plate in config.nameplates])

    @property
    def moving(self) -> bool:
        return self.sprites.moving or self.effects.moving or self.company.moving

    def arrange(self, canvas: Canvas, settings: Settings) -> None:
        """Sends every card towards its place. Call it after the tableau, the highlights or the canvas changed."""
        tableau, highlights, options = self.tableau, self.highlights, self.config.layout
        preferences = Preferences(
            settings.sort,
            settings.trumps_apart,
            canvas.style.large_index,
            settings.plain_felt,
            canvas.text_scale,
            settings.guides,
        )
        state = (canvas, preferences, options, highlights.slots, tableau.signature())
        if state != self._laid_out_for:
            self._laid_out_for = state
            self.layout = Layout(tableau, canvas.rect, preferences, highlights.slots, options)
            attacker, defender = tableau.attacker, tableau.defender
            shown = settings.guides and attacker is not None and defender is not None
            self.effects.aim(self.layout.arrow(attacker or 0, defender or 0) if shown else None)
        self._arrange_cards()
        self.company.direct(self.layout, self.config, self.sprites)
        if (canvas, self.layout.drop) != self._framing:  # the cards move with the table, not after it
            self._framing = (canvas, self.layout.drop)
            self.sprites.advance(math.inf)
            self.company.advance(math.inf)
            self.effects.finish_swing()

    def _arrange_cards(self) -> None:
        tableau, highlights = self.tableau, self.highlights
        handled = (self.layout, dict(highlights.lifted), highlights.dragged, tuple(highlights.drag_at), highlights.tilt)
        if handled == self._arranged_for and not tableau.turned:
            return
        self._arranged_for = handled
        spots = dict(self.layout.spots)
        for card, height in highlights.lifted.items():
            if card in spots:
                spots[card] = spots[card]._replace(y=spots[card].y - height)
        self.sprites.arrange(spots, tableau.turned, tableau.covers.values())
        tableau.turned = []
        for index, card in enumerate(highlights.dragged):
            x = highlights.drag_at.x + (index - (len(highlights.dragged) - 1) / 2) * _DRAG_SPREAD
            self.sprites.by_piece[card].jump(
                Spot(x, highlights.drag_at.y, spots[card].width, 2 * round(highlights.tilt / 2))
            )

    def cover_hand(self) -> None:
        """Turns the viewer's cards into backs. One that is on its way out sets off again from the hand's middle.

        Its place in the sorted hand would tell of the cards beside it.
        """
        row = self.layout.seats[self.tableau.seat].row
        for piece, sprite in self.sprites.by_piece.items():
            start = sprite.origin if sprite.travelling else sprite.spot
            if isinstance(piece, Card) and row.inflate(0, 2 * HEADROOM).collidepoint(start[:2]):
                sprite.restart_from(Spot(*row.center, SHOWN_CARD))
        self.tableau.cover_hand()

    def advance(self, elapsed: float, motion: float, clock: float | None) -> bool:
        """Returns whether something has changed that `moving` does not tell of. `clock` is the host's idle clock."""
        self.sprites.advance(elapsed / motion if motion else math.inf)
        self.company.advance(elapsed / motion if motion else math.inf)
        stopped, self._clock = clock is None and self._clock is not None, clock
        self._idle_time = self._idle_time if clock is None else clock
        return self.effects.advance(elapsed, motion) or stopped

    def moods(self) -> dict[int, art.Expression]:
        """Returns each seat's expression, where the result or a recent event has given it one."""
        result = self.tableau.result
        if result is None:
            return {seat: mood for seat, (mood, _left) in self.effects.moods.items()}
        if not result.durak:
            return dict.fromkeys(self.layout.seats, "surprised")
        return {seat: "disgraced" if seat in result.durak else "pleased" for seat in self.layout.seats}

    def postures(self) -> dict[int, Posture]:
        """Returns each figure's present posture, by seat."""
        return self.company.postures(self.layout, self.config, self.moods(), self._clock)

    @property
    def _outlines_shown(self) -> bool:
        return self.layout.preferences.guides or self.highlights.hinted or bool(self.highlights.dragged)

    def loading_steps(self, canvas: Canvas) -> Iterator[None]:
        """Makes, a step at a time, the slow images that the first `render` would make all at once."""
        yield
        self._surroundings(canvas)
        yield
        self.company.render(canvas, self.layout, self.config, self.postures())
        yield
        canvas.rehearse(lambda: self._paint_cover(canvas))
        for sprite in self.sprites.by_piece.values():
            yield
            sprite.renew_image(canvas, math.inf, crowded=False)

    def render(self, canvas: Canvas, words: FRect | None) -> None:
        """Makes the images for `draw_ground` and `draw_cards`, where they have changed. The arrow avoids `words`."""
        tableau, config, highlights = self.tableau, self.config, self.highlights
        if Scene._last_rendered is not self:
            if Scene._last_rendered:
                Scene._last_rendered._drop_images()
            Scene._last_rendered = self
        self._surroundings(canvas)
        self.company.render(canvas, self.layout, config, self.postures())
        roles = (tableau.live, tableau.taking, tableau.may_throw_in, tableau.result, self.moods())
        shown = (config.turn_of, config.nameplates, config.stakes, self._outlines_shown)
        if (state := (self.layout, roles, tableau.fines, shown)) != self._ground_of:
            self._ground_of = state
            with canvas.recording() as self._ground:
                self._paint_ground(canvas)
            with canvas.recording() as self._cover:
                self._paint_cover(canvas)
        arrow = self.effects.arrow
        if (canvas, arrow, words) != self._arrow_of:
            self._arrow_of = (canvas, arrow, words)
            with canvas.recording() as self._arrow:
                if arrow:
                    bout.draw_arrow(canvas, arrow, words)
        deadline = time.perf_counter() + RENDER_SECONDS
        crowded = sum(sprite.travelling for sprite in self.sprites.by_piece.values()) > 1
        for piece, sprite in self.sprites.by_piece.items():  # all first, or stretching would use up their time
            dragged = piece in highlights.dragged
            sprite.renew_image(canvas, math.inf if dragged else deadline, crowded=crowded and not dragged)
        trumps = self._trumps_in_hand()
        for piece, sprite in self.sprites.by_piece.items():
            sprite.render(canvas, piece in highlights.dimmed, piece in trumps)

    def _drop_images(self) -> None:
        """Frees what `render` has made. A closed screen may wait for the garbage collector through many games."""
        self._ground, self._cover, self._ground_of, self.company.layers = [], [], None, {}
        for sprite in self.sprites.by_piece.values():
            sprite.drop_image()

    def _surroundings(self, canvas: Canvas) -> Surroundings:
        return surroundings(canvas, self.layout, self.config.room or canvas.room, self._idle_time)

    def _trumps_in_hand(self) -> frozenset[Card]:
        tableau = self.tableau
        held = (piece for hand in tableau.hands for piece in hand)
        return tableau.trumps.intersection(held) if tableau.dealt else frozenset()

    def _paint_ground(self, canvas: Canvas) -> None:
        tableau, layout, config = self.tableau, self.layout, self.config
        if config.turn_of == tableau.seat and tableau.reader is not None and not config.layout.docked:
            people.draw_hand_light(canvas, layout.seats[tableau.seat].row)
        for seat, area in layout.seats.items():
            if seat != tableau.seat and not area.figure:
                face, mood = config.nameplates[seat].face, self.moods().get(seat, "calm")
                people.draw_framed_portrait(canvas, area, face, mood, seat == config.turn_of)
        if not config.layout.ending:
            piles.draw_pile_marks(canvas, tableau, layout)
            if self._outlines_shown:
                bout.draw_free_places(canvas, layout, with_count=layout.preferences.guides and bool(tableau.attacks))
        if config.stakes or (any(tableau.fines) and not tableau.result):
            piles.draw_pot(canvas, layout, tableau.rules.stake * tableau.rules.players + sum(tableau.fines))

    def _paint_cover(self, canvas: Canvas) -> None:
        tableau, layout, config = self.tableau, self.layout, self.config
        for seat, area in layout.seats.items():
            seats.draw_seat(canvas, tableau, seat, area, config.nameplates[seat], seat == config.turn_of)
            if seat == tableau.seat and config.layout.ending:
                people.draw_portrait(canvas, area, config.nameplates[seat].face, self.moods().get(seat, "calm"))
            self._paint_epaulettes(canvas, seat)
        for seat, sheet in layout.sheets.items():
            seats.draw_sheet(canvas, sheet, tableau.hands[seat], tableau)
        piles.draw_talon_count(canvas, tableau, layout)

    def _paint_epaulettes(self, canvas: Canvas, seat: int) -> None:
        """Draws a portrait's epaulettes, and any seat's next rank in the first bout and once the talon is empty."""
        tableau, area, plate = self.tableau, self.layout.seats[seat], self.config.nameplates[seat]
        if plate.worn_rank and not area.figure:
            epaulettes.draw_worn(canvas, area, plate.face, plate.worn_rank)
        under_open_cards = area.figure and seat in tableau.open_seats
        if plate.next_rank and not under_open_cards and not (tableau.talon and tableau.last_bout):
            epaulettes.draw_next_rank(canvas, area, plate.next_rank, wears_one=bool(plate.worn_rank))

    def draw_ground(self, canvas: Canvas) -> None:
        """Draws the room, the people, and all that is painted on the cloth."""
        figures, place = self.company.layers, self._surroundings(canvas)
        canvas.blits += place.room
        for layers in figures.values():
            canvas.blits += layers.body
        canvas.blits += place.table
        canvas.blits += self._ground
        canvas.blits += place.things
        for seat, layers in figures.items():
            canvas.blits += layers.arms
            if seat in self.tableau.open_seats:
                canvas.blits += layers.hands
        canvas.blits += self._arrow

    def draw_cards(self, canvas: Canvas) -> None:
        """Draws the cards, and all that lies over them."""
        highlights, sprites, tableau, effects = self.highlights, self.sprites.by_piece, self.tableau, self.effects
        glowing = self._draw_targets(canvas) | highlights.glowing
        hand = set() if self.config.layout.showdown else set(self.layout.hand)
        layers: tuple[list[Piece], ...] = ([], [], [], [])
        for piece, sprite in sprites.items():
            layers[3 if piece in highlights.dragged else 2 if piece in hand else sprite.travelling].append(piece)
        if tableau.displayed and tableau.displayed[1] in layers[0]:  # over the hands and nameplates
            layers[0].remove(tableau.displayed[1])
            layers[1].append(tableau.displayed[1])
        for piece in layers[0]:
            self._draw_card(canvas, piece, glowing.get(piece))
        self._draw_cover(canvas)
        for piece in layers[1]:
            self._draw_card(canvas, piece, glowing.get(piece))
        for figure in self.company.layers.values():
            canvas.blits += figure.reaching
        for piece in (*layers[2], *layers[3]):
            self._draw_card(canvas, piece, glowing.get(piece))
        if effects.glint and effects.glint[0] in sprites:
            bout.draw_glint(canvas, sprites[effects.glint[0]].spot, effects.glint[1])
        if effects.proclamation and tableau.trump is not None:
            piles.draw_proclamation(canvas, self.layout.proclamation, tableau.trump, effects.proclamation)
        if highlights.cursor:
            marks.draw_cursor(canvas, sprites[highlights.cursor].spot)
        for card, text in highlights.tags.items():
            if card in sprites:
                marks.draw_tag(canvas, sprites[card].spot.rect, text)
        for offer in highlights.offers:
            marks.draw_offer(canvas, offer.rect, offer.text, offer == highlights.aimed_offer)
        if highlights.verdict and highlights.verdict[0] in sprites:
            marks.draw_verdict(canvas, sprites[highlights.verdict[0]].spot.rect, highlights.verdict[1])
        if effects.chip:
            piles.draw_fine(canvas, self.layout, *effects.chip)

    def _draw_cover(self, canvas: Canvas) -> None:
        """Draws what lies over the cards at rest: hands, nameplates, who threw each card, and how full the bout is."""
        tableau, layout, sprites = self.tableau, self.layout, self.sprites.by_piece
        guides, in_place = layout.preferences.guides, tableau.attacks if tableau.swept_to is None else []
        for seat, layers in self.company.layers.items():
            if seat not in tableau.open_seats:
                canvas.blits += layers.hands
        canvas.blits += self._cover
        thrown = [(card, tableau.thrown_by[card]) for card in in_place if guides or len(tableau.hands) > 2]
        for piece, seat in (*thrown, *layout.owners.items()):
            if not sprites[piece].travelling:
                bout.draw_owner(canvas, sprites[piece].spot, self.config.nameplates[seat].face)
        if (
            tableau.is_open
            and not (guides or self.config.layout.docked)
            and bout.is_nearly_full(len(in_place), layout.room)
        ):
            bout.draw_fullness(canvas, layout.fullness, len(in_place), layout.room)

    def draw_bubbles(self, canvas: Canvas, controls: list[FRect]) -> None:
        """Draws the remark and the calls of moves, clear of the game and of these controls."""
        layout, effects = self.layout, self.effects
        said = {effects.remark[0].seat: effects.remark[0].text} if effects.remark else {}
        said |= {seat: text for seat, (text, _left) in effects.bubbles.items() if seat not in said}
        keep_clear = [*controls, *self._in_sight()]
        words = [layout.status, *(area.plate for area in layout.seats.values())]
        words += [layout.signboard] if self.config.signboard else []
        for seat, text in said.items():
            hands = [area.row for other, area in layout.seats.items() if other != seat]
            rather_clear = (words, [layout.field], hands, [bubbles.hair_rect(area) for area in layout.seats.values()])
            if bubble := bubbles.place_bubble(canvas, layout.seats[seat], text, keep_clear, rather_clear):
                bubbles.draw_bubble(canvas, layout.seats[seat], bubble)
                keep_clear.append(bubble.rect)

    def _in_sight(self) -> Iterator[FRect]:
        """Yields what no bubble may cover: the faces, every card that lies face up, and the trump label."""
        layout = self.layout
        yield from (spot.rect for piece, spot in layout.spots.items() if isinstance(piece, Card))
        yield from (spot.rect for spot in layout.slots.values())
        yield from (offer.rect for offer in self.highlights.offers)
        yield from map(bubbles.face_rect, layout.seats.values())
        if self.tableau.revealing:
            yield layout.proclamation
        if not self.config.layout.ending:
            yield layout.below_talon.union(around(layout.talon, PILE_CARD, PILE_CARD))

    def _draw_card(self, canvas: Canvas, piece: Piece, glow: theme.Colour | None) -> None:
        sprite = self.sprites.by_piece[piece]
        spot = sprite.spot
        if piece in self.highlights.dragged:
            canvas.picture(art.card_shadow(canvas.px(spot.width), spot.angle), (spot.x + 5, spot.y + 10))
        elif glow and not sprite.travelling:
            canvas.picture(art.card_glow(canvas.px(sprite.goal.width), glow, spot.angle), spot[:2])
        canvas.blits += sprite.blits

    def _draw_targets(self, canvas: Canvas) -> dict[Piece, theme.Colour]:
        """Returns the glow of the cards that are targets themselves."""
        highlights = self.highlights
        glowing: dict[Piece, theme.Colour] = {}
        for action, spot in self.layout.slots.items():
            lit = any(move.action is action for move in highlights.targets)
            aimed = highlights.aim is not None and highlights.aim.action is action
            transfer = action is Action.TRANSFER
            text = pgettext("slot", "Transfer") if transfer else pgettext("slot", "Show trump")
            marks.draw_slot(canvas, spot.rect, text, "transfer" if transfer else "eye", lit, aimed)
        for move in highlights.targets:
            colour = theme.CREAM if move == highlights.aim else theme.GOLD
            if move.target:
                glowing[move.target] = colour
            elif move.action is Action.SWAP and self.tableau.face_up:
                glowing[self.tableau.face_up] = colour
            elif move.action is Action.ATTACK and (self._outlines_shown or move == highlights.aim):
                canvas.box(self.layout.field, theme.CONTROL if move == highlights.aim else None, 22, theme.GOLD_LINE, 2)
        return glowing
