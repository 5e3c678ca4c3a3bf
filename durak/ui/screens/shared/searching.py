"""A page that looks through the player's recent games for mistakes, in what is left of each frame."""

from durak.ai.steps import Task
from durak.play.analysis.reviews import review_missing
from durak.play.progress.weakness import RECENT_GAMES
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Host


class SearchingPage(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._search = Task(review_missing(app.profile, RECENT_GAMES, self.take_in_review))

    def take_in_review(self) -> None:
        """Show what a further game's review has found."""
        self.refresh()

    @property
    def working(self) -> bool:
        return not self._search.done

    def update(self, elapsed: float) -> None:
        if self.working:
            self._search.run(self.app.budget)
            if not self.working:
                self.refresh()
