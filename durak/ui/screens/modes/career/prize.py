"""The prize for a goal that is met, or a host who is beaten, for the first time."""

from pygame import Vector2

from durak.play.modes.career.places import PLACES, CareerTable, place_of
from durak.play.modes.career.progress import Settlement
from durak.text import _, names
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.game.finale import Finale
from durak.ui.screens.shared.goals import tell_goal, tell_score


def prize_of(table: CareerTable, settlement: Settlement) -> Finale:
    """Return a star for a goal. For a match, return a trophy and a postcard of the place that it opens."""

    def draw_emblem(canvas: Canvas, centre: Vector2, size: float) -> None:
        canvas.emblem("star" if table.goal else "trophy", centre, size)

    prize = (f"{_('Prize')}: {names.chip_count(settlement.prize)}", theme.TextStyle("serif", 24), theme.GOLD)
    if table.goal:
        return Finale(_("Goal met!"), draw_emblem, [(tell_goal(table), theme.BODY, theme.CREAM), prize], "chips")
    host, score = _(names.FACES[table.opponents[0]]), tell_score(settlement.score)
    opened = next(iter(PLACES[PLACES.index(place_of(table)) + 1 :]), None)
    if opened:
        news = _("A new place is open: {place}.").format(place=_(opened.name))
    else:
        news = _("You have beaten all five hosts. There is no higher table.")
    beaten = _("{name} gives in at {score}.").format(name=host, score=score)
    paragraphs = [(beaten, theme.LABEL, theme.CREAM), prize, (news, theme.LABEL, theme.MINT)]
    postcard = (opened.id, opened.host) if opened else None
    return Finale(_("The match is yours!"), draw_emblem, paragraphs, "chips", postcard)
