"""What keepsakes let the player see and do during a game. The opponents get their usual views, and none of this."""

from durak.engine import Card
from durak.play.modes.night.cards import PLAYER
from durak.play.modes.night.dealing import dealt
from durak.play.modes.night.mode import NightMode, Nights, choose
from durak.play.modes.night.run import Run, Use
from durak.play.session import Session
from durak.storage.profile import Profile


class Aids:
    def __init__(self, profile: Profile, session: Session, run: Run) -> None:
        assert isinstance(session.mode, NightMode)
        self.run = run
        self._profile, self._session, self._working = profile, session, session.mode.night.keepsakes
        self._gifts = dealt(run).gifts

    @property
    def gifts(self) -> dict[Card, str]:
        """The player's cards that a keepsake brought, with its id, until the player has moved."""
        return {} if any(move.seat == PLAYER for move in self._session.moves) else self._gifts

    @property
    def top_card(self) -> Card | None:
        """The card that the mirror shows. A hidden trump is shown too, once it is the last."""
        talon = self._session.game.talon
        shown = "mirror" in self._working and talon and talon[0] != self._session.view(PLAYER).face_up
        return talon[0] if shown else None

    @property
    def trump_counts(self) -> dict[int, int]:
        """By each other seat that holds cards, the trumps that the scales find."""
        game = self._session.game
        hands = enumerate(game.hands) if "scales" in self._working else ()
        return {seat: sum(map(game.is_trump, hand)) for seat, hand in hands if hand and seat != PLAYER}

    @property
    def lit_hands(self) -> tuple[tuple[Card, ...], ...] | None:
        """Every hand, while the candle burns."""
        return self._session.game.hands if self.is_on("candle") else None

    def _use_now(self, keepsake: str) -> Use:
        return Use(keepsake, str(self._session.game.bouts))

    def is_on(self, keepsake: str) -> bool:
        """Whether it is the candle or the telephone, and was used in this round."""
        return keepsake in ("candle", "telephone") and self._use_now(keepsake) in self.run.uses

    def spend(self, keepsake: str) -> None:
        """Save a use of the candle, the telephone or the hourglass, before its effect is shown."""
        use = self._use_now(keepsake)
        choose(self._profile, lambda run: run.use(use))
        self.run = Nights.of(self._profile).run or self.run
