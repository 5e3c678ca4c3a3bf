"""The end of a game among friends. It speaks of everyone by name, and shows their tally in place of the owner's."""

from durak.play.modes.friends.tally import FriendsGame, tally_of, this_evening
from durak.play.session import Session
from durak.storage.players import name_key
from durak.text import _
from durak.ui import routes
from durak.ui.screens.game.result import Choices, ResultScreen
from durak.ui.toolkit.screen import Host


class FriendsResult(ResultScreen):
    def __init__(self, app: Host, session: Session, viewer: int) -> None:
        tonight = this_evening(app.profile)
        standings = tally_of(tonight).by_name
        found = (standings.get(name_key(name or "")) for name in session.details.names)
        self._games = sum(bool(FriendsGame.of(summary).chips) for summary in tonight)
        self._duraks = tuple(standing.duraks if standing else 0 for standing in found)
        super().__init__(app, session, viewer)

    def title(self) -> str:
        players, durak = self.players(), self.result.durak
        if (wearer := self.result.epaulette_wearer) is not None:
            return _("{name} gets epaulettes!").format(name=players[wearer])
        if len(durak) > 1:
            winners = (name for seat, name in enumerate(players) if seat not in durak)
            return _("Winners: {names}").format(names=", ".join(winners))
        return _("{name} is the durak").format(name=players[durak[0]]) if durak else super().title()

    def tell_turning_point(self) -> str:
        if (point := self.turning.answer) is None:
            return super().tell_turning_point()
        return _("Turning point: round {number}. Chances for {name}: {before}% → {after}%.").format(
            number=point.bout,
            name=self.players()[self.viewer],
            before=round(100 * point.before),
            after=round(100 * point.after),
        )

    def evening(self) -> tuple[int, tuple[int, ...]]:
        return self._games, self._duraks

    def choices(self) -> Choices:
        app = self.app
        return [
            ("back", _("Main menu"), self.back),
            ("tally", _("Tally"), lambda: app.push(routes.friends_tally(app))),
            ("review", _("Review"), lambda: app.push(routes.review_of_seat(app, self.saved, self.viewer))),
            ("again", _("Play again"), lambda: app.go(self.next_game())),
        ]
