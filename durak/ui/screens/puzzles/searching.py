"""A page that looks through the player's recent games for mistakes, in what is left of each frame."""

from durak.ai.steps import Task
from durak.play.puzzles.mistakes import Mistake, all_mistakes, due_mistakes, find_mistakes
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host


class SearchingPage(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.mistakes: list[Mistake] = []
        self.due: list[Mistake] = []
        self._search = Task(find_mistakes(app.profile, self._outdate))
        self._outdated = True

    @property
    def working(self) -> bool:
        return not self._search.done

    def update(self, elapsed: float) -> None:
        if self.working:
            self._search.run(self.app.budget)
            if not self.working:
                self.refresh()

    def _outdate(self) -> None:
        self._outdated = True
        self.refresh()

    def interrupt(self) -> None:
        super().interrupt()
        self._outdated = True  # the screen that comes on top may find or mend some

    def build(self) -> None:
        if self._outdated:
            self._outdated = False
            self.mistakes = all_mistakes(self.app.profile)
            self.due = due_mistakes(self.mistakes, self.app.profile.mistakes.read())
        super().build()
