"""Decides which cards are lit, lifted and dimmed."""

from durak.engine import Action, Card, Move
from durak.ui.gfx import theme
from durak.ui.table.controls import candidates
from durak.ui.table.controls.gestures import SELECTED_LIFT, Gestures
from durak.ui.table.controls.selection import Selection
from durak.ui.table.highlights import Highlights
from durak.ui.table.scene import Scene


def compose_highlights(
    scene: Scene, selection: Selection, gestures: Gestures, accused: tuple[Card, bool | None] | None, by_keyboard: bool
) -> Highlights:
    """Lays a suggested move, a reported card and the screen's marks over what the gestures light, in that order."""
    config, view, highlights = scene.config, selection.view, Highlights()
    if config.interactive:
        highlights = gestures.highlights(by_keyboard)
        if len(scene.tableau.attacks) == len(view.table):
            highlights.slots = candidates.slots_for(view)
    may_play = config.prompting or (config.interactive and selection.ready and view.early_moves)
    if may_play and not selection.cheating:
        highlights.dimmed = frozenset(view.hand) - _playable(selection) - set(highlights.dragged)
    if selection.suggested_move:
        _light_move(highlights, selection.suggested_move, selection)
    if accused:
        card, false = highlights.verdict = accused
        highlights.glowing[card] = theme.MINT if false is False else theme.CORAL
    highlights.glowing.update(config.marks.glowing)
    highlights.lifted.update(config.marks.lifted)
    highlights.tags.update(config.marks.tags)
    return highlights


def _playable(selection: Selection) -> set[Card]:
    if selection.builds_lead:
        return {*selection.selected, *selection.joiners}
    return {card for move in selection.legal_moves for card in move.cards}


def _light_move(highlights: Highlights, move: Move, selection: Selection) -> None:
    """Lights the move's cards, and its target too unless the player is choosing among others."""
    highlights.hinted = bool(move.cards)
    highlights.glowing.update(dict.fromkeys(move.cards, theme.MINT))
    unselected = (card for card in move.cards if card in selection.view.hand and card not in selection.selected)
    highlights.lifted.update(dict.fromkeys(unselected, SELECTED_LIFT / 2))
    only_pointed_at = move in highlights.targets and not (highlights.dragged or selection.choices)
    placed = move.action in (Action.BEAT, Action.TRANSFER, Action.SHOW, Action.SWAP)
    if placed and (only_pointed_at or not highlights.targets):
        highlights.targets = (move,)
