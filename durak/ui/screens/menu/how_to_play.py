"""The rules for a newcomer, with pictures made of real cards, and five tips."""

from functools import partial

from pygame import FRect, Vector2

from durak.engine import Card, Rules
from durak.text import N_, _
from durak.ui import routes
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host
from durak.ui.toolkit.widgets import Label, Picture

CARD = 66
PICTURE = (330, 128)

# A picture is a row of groups. "7C/9C" is a card with another on it, "7C,7D" a fan, "?" a back, and "?_JH" the talon.
# A closing "+" or "-" marks the group as right or wrong.
_RULES = (
    (
        N_("The aim"),
        "6C,7D,8S,9H,TC,JD,QS,KH,AC",
        N_(
            "Get rid of your cards. There is no single winner: the last player who still holds any is the durak, "
            "the fool. The usual deck has 36 cards, ranking from the six up to the ace."
        ),
    ),
    (
        N_("The deal"),
        "?_JH ?,?,?,?,?,?",
        N_(
            "Everyone gets six cards. The rest is the deck to draw from. Its bottom card lies face up, and that card's "
            "suit is trumps: hearts, in these pictures. Whoever holds the lowest trump attacks first."
        ),
    ),
    (
        N_("Attacking"),
        "6C 8D,8S",
        N_(
            "The game is played in rounds. The attacker leads any card, or several of one rank. The next player "
            "clockwise is the defender."
        ),
    ),
    (
        N_("Defending"),
        "7S/TS+ AC/6H+ 8D/KC-",
        N_(
            "The defender answers each card with a higher one of the same suit, or with a trump. "
            "Any trump beats any card of another suit; only a higher trump beats a trump."
        ),
    ),
    (
        N_("Throwing in"),
        "6C/9C 9D+ TD-",
        N_(
            "Once all is beaten, the attacker and then the others may throw in more cards, of any rank that lies on "
            "the table. A round has at most six attack cards, and never more unbeaten ones than the defender holds."
        ),
    ),
    (
        N_("Defended!"),
        "6C/9C 9D/QD",
        N_(
            "If every card is beaten and nobody adds another, they all go to the discard pile for good. "
            "The defender attacks next."
        ),
    ),
    (
        N_("Taking"),
        "7S/TS TD TC",
        N_(
            "A defender who cannot beat a card, or would rather not, takes. The others may still add fitting cards. "
            "Then the defender picks up everything on the table, and loses the turn to attack."
        ),
    ),
    (
        N_("Drawing"),
        "?_JH 8C,QD,KS,7H,?,?",
        N_(
            "After each round everyone draws back up to six cards: the attacker first, the defender last. The face-up "
            "trump is the last card to be drawn."
        ),
    ),
    (
        N_("The endgame"),
        "7D/KD QS,8C",
        N_(
            "When the deck is empty, whoever ends a round without cards is out, and safe. The last player left is the "
            "durak, and the others share the pot of play chips. If the last cards go in the same round, it is a draw."
        ),
    ),
)
_HOUSE_RULES = (
    (
        N_("Transferring"),
        "9C 9D+",
        N_(
            "Before beating anything, the defender may add a card of the rank that was led. The whole attack then "
            "passes to the next player, who must hold enough cards to answer it, and may transfer it again."
        ),
    ),
    (
        N_("Cheating"),
        "8S/9C-",
        N_(
            "A false card stands unless someone calls cheat while it lies on the table: press Call cheat, then click "
            "the card. A cheat who is caught takes it back and pays a fine. If the card was honest, the caller pays."
        ),
    ),
)
_TIPS = (
    (
        N_("Attack low"),
        "6C+ AS-",
        N_("Lead your lowest cards that are not trumps. What you draw in their place will usually be better."),
    ),
    (
        N_("Save your trumps"),
        "9H,QH,AH",
        N_("They decide the endgame. Early on, picking up a card or two is often cheaper than spending a high trump."),
    ),
    (
        N_("Collect pairs"),
        "QC,QD,QS",
        N_("Cards of one rank leave your hand in a single attack, and the defender needs an answer to each of them."),
    ),
    (
        N_("Keep count"),
        "AH,KH,?,?",
        N_(
            "Remember which trumps and aces are gone, and what your opponent picked up. "
            "The card counter, in Settings, helps you practise."
        ),
    ),
    (
        N_("Watch for cheats"),
        "TC/JS- TC/JC+",
        N_("Where cheating is allowed, check the suit as well as the colour. False cards come when someone is stuck."),
    ),
)


def _spread(group: str) -> list[tuple[str, float, float]]:
    """Each card from the bottom up, with its distance from the first one and its angle."""
    if "_" in group:
        return [(group.split("_")[1], 34, -90), ("?", 2, 0), ("?", 0, 0)]
    if "/" in group:
        return list(zip(group.split("/"), (0, 22), (2, -5), strict=True))
    names = group.split(",")
    return [(name, index * (10 if name == names[0] == "?" else 20), 0) for index, name in enumerate(names)]


def _paint_cards(picture: str, canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, theme.BAIZE, 12, theme.DARK_WOOD)
    groups = [(_spread(group.rstrip("+-")), group[-1]) for group in picture.split()]
    widths = [CARD + max(offset for _name, offset, _angle in cards) for cards, _verdict in groups]
    gap = min(26, (rect.w - sum(widths)) / (len(groups) + 1))
    x = rect.centerx - (sum(widths) + gap * (len(groups) - 1)) / 2
    for (cards, verdict), width in zip(groups, widths, strict=True):
        for name, offset, angle in cards:
            canvas.card(None if name == "?" else Card.parse(name), (x + CARD / 2 + offset, rect.centery), CARD, angle)
        if verdict in "+-":
            badge = Vector2(x + width / 2, rect.centery + 46)
            canvas.disc(badge, 26, theme.MINT if verdict == "+" else theme.CORAL, theme.INK)
            canvas.icon("check" if verdict == "+" else "cross", badge, 15, theme.INK)
        x += width + gap


class HowToPlay(Page):
    def __init__(self, app: Host, rules: Rules | None = None) -> None:
        super().__init__(app)
        self._rules = rules

    def title(self) -> str:
        return _("How to play")

    def fill(self) -> None:
        for heading, entries in (
            (_("The rules"), _RULES),
            (_("Two popular house rules"), _HOUSE_RULES),
            (_("Five tips"), _TIPS),
        ):
            self.heading(heading)
            for title, picture, text in entries:
                self._add_entry(_(title), picture, _(text))

    def _add_entry(self, title: str, picture: str, text: str) -> None:
        width = self.space(0).w - PICTURE[0] - 22
        height = self.canvas.text_height(text, width)
        line = self.canvas.line_height(theme.STRONG) + 4
        rect = self.space(max(PICTURE[1], height + line), 12)
        self.put(Picture(FRect(rect.x, rect.centery - PICTURE[1] / 2, *PICTURE), partial(_paint_cards, picture)))
        top = rect.centery - (height + line) / 2
        self.put(Label(FRect(rect.right - width, top, width, line), title, theme.STRONG, theme.GOLD))
        self.put(Label(FRect(rect.right - width, top + line, width, height), text))

    def buttons(self) -> None:
        self.button("tutorial", _("Tutorial"), lambda: self.app.push(routes.lessons(self.app)), primary=True)
