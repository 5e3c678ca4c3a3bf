from durak.text import _
from durak.ui.page import Page


class HowToPlay(Page):
    def title(self) -> str:
        return _("How to play")

    def fill(self) -> None:
        self.heading(_("The aim"))
        self.paragraph(_("Get rid of your cards. The last player who still holds any is the durak, the fool."))
        self.heading(_("Attack and defence"))
        self.paragraph(
            _(
                "The attacker leads a card. The defender beats it with a higher card of its suit "
                "or with a trump, or takes it."
            )
        )
        self.heading(_("Throwing in"))
        self.paragraph(
            _(
                "More cards may be thrown in, of any rank that already lies on the table. "
                "Afterwards everyone draws up to six."
            )
        )
