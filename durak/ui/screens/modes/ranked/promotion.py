"""What a ranked game's result says about the leagues."""

from pygame import Vector2

from durak.engine import Card, Suit
from durak.play.modes.leagues import LEAGUES
from durak.play.modes.ranked import RatingChange
from durak.text import _, names
from durak.ui.gfx import art, theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.game.finale import Finale


def tell_next_league(league: int) -> str:
    """Say which league is above this one."""
    if league + 1 == len(LEAGUES):
        return _("There is no higher league.")
    above = LEAGUES[league + 1]
    return _("Next: {league}, from {rating}.").format(league=_(above.name), rating=above.floor)


def promotion(change: RatingChange) -> Finale | None:
    """Return the event for a league that is reached for the first time, with the card that is its badge."""
    if change.honoured is None:
        return None
    league, (before, after) = LEAGUES[change.honoured], change.leagues

    def draw_badge(canvas: Canvas, centre: Vector2, size: float) -> None:
        canvas.card(Card.of(league.rank, Suit.HEARTS), centre, size / art.CARD_RATIO)

    if before is None:
        title = _("You have found your league!")
    elif after == change.honoured > before:
        title = _("You are promoted!")
    else:
        title = _("A prize for your best rating!")  # which was reached before there were leagues
    paragraphs = [
        (_(league.name), theme.TextStyle("serif", 24), theme.GOLD),
        (f"{_('Prize')}: {names.chip_count(change.prize)}" if change.prize else "", theme.STRONG, theme.CREAM),
        (tell_next_league(change.honoured), theme.LABEL, theme.MINT),
    ]
    return Finale(title, draw_badge, paragraphs, "chips")


def tell_move(change: RatingChange) -> str:
    """Say that the player has dropped a league, or is back in one that has been reached before."""
    before, after = change.leagues
    if before is None or after is None or before == after or after == change.honoured:
        return ""
    text = _("Up again: {league}.") if after > before else _("Down a league: {league}.")
    return text.format(league=_(LEAGUES[after].name))
