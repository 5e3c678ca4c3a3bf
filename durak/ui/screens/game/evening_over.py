"""The finale of an evening of rising epaulettes, which ends when someone is given aces."""

from collections.abc import Sequence

from pygame import Vector2

from durak.engine import Result
from durak.text import _
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.game.finale import Finale
from durak.ui.table.table import draw_epaulette


def evening_over(result: Result, you: int | None, players: Sequence[str]) -> Finale:
    """Return the finale of an evening. `you` is the seat that is addressed as such, if any."""
    if you not in result.durak:
        verdict = _("Durak of the evening: {names}").format(names=", ".join(players[seat] for seat in result.durak))
    else:
        verdict = _("Your team has lost the evening") if len(result.durak) > 1 else _("You have lost the evening")
    winners = [name for seat, name in enumerate(players) if seat not in result.durak]
    title = _("Winner of the evening") if len(winners) == 1 else _("Winners of the evening")

    def draw_aces(canvas: Canvas, centre: Vector2, size: float) -> None:
        for side in (-1, 1):
            draw_epaulette(
                canvas, centre + Vector2(0.24 * side * size, 0), 0.8 * size, 12 * side, result.epaulette_cards[0].rank
            )

    paragraphs = [(verdict, theme.HEADING, theme.GOLD), (f"{title}: {', '.join(winners)}", theme.LABEL, theme.CREAM)]
    return Finale(_("Aces! The evening is over"), draw_aces, paragraphs, "glint")
