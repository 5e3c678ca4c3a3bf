"""The pages that the editor opens: its house rules, and sending the position."""

from hashlib import blake2b

from durak.play import codes
from durak.play.modes.position.checking import Position
from durak.play.modes.position.code import PositionCode
from durak.play.modes.position.draft import Draft
from durak.play.modes.position.editing import Editing
from durak.storage.settings import GameSetup
from durak.text import _
from durak.ui.screens.rules.house_rules import RulesPage
from durak.ui.screens.shared.export import SendPage
from durak.ui.toolkit.screen import Host


class PositionRules(RulesPage):
    def __init__(self, app: Host, editing: Editing) -> None:
        super().__init__(app)
        self._editing = editing

    @property
    def setup(self) -> GameSetup:
        return self._editing.draft.setup

    def choose(self, setup: GameSetup) -> None:
        self._editing.change(self._editing.draft.with_setup(setup), gesture=self)
        self._editing.save()


class SendPosition(SendPage):
    def __init__(self, app: Host, draft: Draft, position: Position) -> None:
        data = position.record.to_bytes()
        name = f"position-{blake2b(data, digest_size=4).hexdigest()}"
        super().__init__(app, codes.encode(PositionCode.of(draft)), data, name)

    def title(self) -> str:
        return _("Send this position")

    def about_the_code(self) -> tuple[str, str]:
        return _("As a code"), _("Your friend pastes it on the first screen, and sees what you see.")
