"""The end of a game among friends. It speaks of everyone by name, and shows their tally in place of the owner's."""

import time
from collections.abc import Callable

from durak.play.friends.tally import name_key, scores, this_evening
from durak.play.session import Session
from durak.text import _, names
from durak.ui import routes
from durak.ui.screens.game.result import ResultScreen
from durak.ui.toolkit.screen import Host


class FriendsResult(ResultScreen):
    def __init__(self, app: Host, session: Session, viewer: int) -> None:
        self._tonight = this_evening(app.profile.friends.all(), time.time())
        super().__init__(app, session, viewer)
        tally = scores(self._tonight)
        found = (tally.get(name_key(name or "")) for name in session.details.people)
        self._duraks = tuple(score.duraks if score else 0 for score in found)

    @property
    def _for_chips(self) -> bool:
        return True

    def title(self) -> str:
        players, durak = self._players(), self._result.durak
        if (wearer := self._result.epaulette_wearer) is not None:
            return _("{name} gets epaulettes!").format(name=players[wearer])
        if len(durak) > 1:
            winners = (name for seat, name in enumerate(players) if seat not in durak)
            return _("Winners: {names}").format(names=", ".join(winners))
        return _("{name} is the durak").format(name=players[durak[0]]) if durak else super().title()

    def _tell_turning_point(self) -> str:
        if (point := self._turning.answer) is None:
            return super()._tell_turning_point()
        return _("Turning point: round {number}. Chances for {name}: {before}% → {after}%.").format(
            number=point.bout,
            name=self._players()[self._viewer],
            before=round(100 * point.before),
            after=round(100 * point.after),
        )

    def _evening(self) -> tuple[int, tuple[int, ...]]:
        return sum(bool(game.chips) for game in self._tonight), self._duraks

    def _figures(self) -> list[tuple[str, str]]:
        games, deal = self._evening()[0], self._session.details.deal
        figures = [(_("Games this evening"), str(games))] if games else []
        return [*figures, (_("Deal number"), names.deal_number(deal))] if deal else figures

    def _choices(self) -> list[tuple[str, str, Callable[[], object]]]:
        app = self.app
        return [
            ("back", _("Main menu"), self.back),
            ("tally", _("Tally"), lambda: app.push(routes.friends_tally(app))),
            ("review", _("Review"), lambda: app.push(routes.review_of_seat(app, self._session.saved(), self._viewer))),
            ("again", _("Play again"), lambda: app.go(routes.friends_again(app, self._session))),
        ]
