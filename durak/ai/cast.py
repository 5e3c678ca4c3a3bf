"""The characters whom a player meets, and which of them fills a seat of a given level."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from durak.ai.heuristic.habits import ALWAYS, BEGINNER, CASUAL, SKILLED, Cheating, Habit, Leaning
from durak.ai.ratings import RATINGS
from durak.ai.strategies import Heuristic, OnePly, Search, Strategy
from durak.translatable import N_


@dataclass(frozen=True, kw_only=True)
class Character:
    """A named opponent: a level with a habit. The texts are in English until they are shown."""

    name: str
    level: str
    about: str
    """A sentence about who they are."""
    style: str
    """A sentence about their habit."""
    strategy: Strategy
    cheating: Cheating | None = None
    """How it cheats and reports, if not as its level does."""
    full_strength: bool = True
    """False for those who are clearly weaker than their level, to bridge the gap to the one below."""


# By id, which is also the face. Within a level, the first is the first to be seated.
CAST: Mapping[str, Character] = {
    "misha": Character(
        name=N_("Misha"),
        level="beginner",
        about=N_("Learnt the game last week, and has told the whole courtyard."),
        style=N_("Spends trumps as fast as he draws them."),
        strategy=Heuristic(
            replace(BEGINNER, lead_noise=0.5, noise=0.25, miss_rate=0.15, allows_daft_moves=True),
            Leaning(Habit.SPENDS_TRUMPS, 0.65),
        ),
    ),
    "lyuba": Character(
        name=N_("Lyuba"),
        level="beginner",
        about=N_("A student who will do anything rather than revise."),
        style=N_("Takes at the first fright: a picture card will do."),
        strategy=Heuristic(
            replace(BEGINNER, lead_noise=0.7, noise=0.3, miss_rate=0.25), Leaning(Habit.TAKES_FRIGHT, ALWAYS)
        ),
    ),
    "vera": Character(
        name=N_("Vera"),
        level="casual",
        about=N_("Everybody's grandmother. The bench in the courtyard is hers."),
        style=N_("Hoards her trumps, and would rather take than spend one."),
        strategy=Heuristic(CASUAL, Leaning(Habit.HOARDS_TRUMPS, 1)),
    ),
    "katya": Character(
        name=N_("Katya"),
        level="casual",
        about=N_("Spends every summer at the dacha, and sorts everything in twos."),
        style=N_("Lives for pairs, and leads them however high they are."),
        strategy=Heuristic(CASUAL, Leaning(Habit.LEADS_PAIRS, 1)),
    ),
    "timur": Character(
        name=N_("Timur"),
        level="casual",
        about=N_("A musician, always on the way to the next concert."),
        style=N_("Transfers whenever he can, even with a trump."),
        strategy=Heuristic(replace(CASUAL, miss_rate=0), Leaning(Habit.TRANSFERS, 5)),
    ),
    "grisha": Character(
        name=N_("Grisha"),
        level="skilled",
        about=N_("A sailor with a story from every port, some of them true."),
        style=N_("Cheats wherever the table allows it. Watch his cards."),
        strategy=Heuristic(replace(SKILLED, pair_worth=0.2, throw_limit=0.85, take_cost=0.7)),
        cheating=Cheating(catch_rate=0.45, cheat_rate=1.5),
    ),
    "boris": Character(
        name=N_("Boris"),
        level="skilled",
        about=N_("Runs the dacha, and keeps his fur hat on even in July."),
        style=N_("Saves his sixes, to finish you off with epaulettes."),
        strategy=Heuristic(SKILLED, Leaning(Habit.SAVES_SIXES, 0.9)),
        full_strength=False,
    ),
    "stepan": Character(
        name=N_("Stepan"),
        level="skilled",
        about=N_("A gardener who lets nobody leave without a bag of apples."),
        style=N_("Throws in whatever he can, even his best cards."),
        strategy=Heuristic(replace(SKILLED, allows_daft_moves=True), Leaning(Habit.THROWS_IN_EVERYTHING, 2.5)),
        full_strength=False,
    ),
    "pavel": Character(
        name=N_("Pavel"),
        level="expert",
        about=N_("A retired professor who has a theory about everything."),
        style=N_("Leads high cards, to draw out your trumps."),
        strategy=OnePly(Leaning(Habit.LEADS_HIGH, 0.03), forgotten_share=0),
    ),
    "rita": Character(
        name=N_("Rita"),
        level="expert",
        about=N_("Keeps the harbour café, and has heard every excuse."),
        style=N_("Spots every cheat. Do not even try."),
        strategy=OnePly(),
        cheating=Cheating(catch_rate=1, cheat_rate=0),
    ),
    "zoya": Character(
        name=N_("Zoya"),
        level="expert",
        about=N_("The night train's conductor. Nothing gets past her without a ticket."),
        style=N_("Defends whatever it costs, even with her best trumps."),
        strategy=OnePly(Leaning(Habit.DEFENDS_DEARLY, 0.5), briskness=13),
    ),
    "olga": Character(
        name=N_("Olga"),
        level="master",
        about=N_("Presides over the club. Nobody remembers her last defeat but she."),
        style=N_("Likes to lead several cards at once."),
        strategy=Search(Leaning(Habit.LEADS_TOGETHER, 0.012)),
    ),
    "arkady": Character(
        name=N_("Arkady"),
        level="master",
        about=N_("A dandy who would sooner lose than win without an audience."),
        style=N_("Beats with a flourish: a high card where a low one would do."),
        strategy=Search(Leaning(Habit.BEATS_HIGH, 0.035), effort_share=0.07),
        full_strength=False,
    ),
    "nina": Character(
        name=N_("Nina"),
        level="master",
        about=N_("An auditor who finds the weak spot in any account."),
        style=N_("Notices which suit you lack, and keeps leading it."),
        strategy=Search(Leaning(Habit.PRESSES_VOID, 0.1), effort_share=0.02),
        full_strength=False,
    ),
}
WEAKEST_FIRST = tuple(sorted(CAST, key=RATINGS.__getitem__))

# The faces of the guests, who play the plain level: enough to fill a table for six at full strength.
GUESTS: Mapping[str, str] = {
    **dict.fromkeys(("guest_1", "guest_2", "guest_3"), "beginner"),
    **dict.fromkeys(("guest_4", "guest_5"), "casual"),
    **dict.fromkeys(("guest_6", "guest_7", "guest_12", "guest_13"), "skilled"),
    **dict.fromkeys(("guest_8", "guest_9"), "expert"),
    **dict.fromkeys(("guest_10", "guest_11", "guest_14", "guest_15"), "master"),
}
GUEST_NAMES: Mapping[str, str] = {
    "guest_1": N_("Anton"),
    "guest_2": N_("Dina"),
    "guest_3": N_("Marat"),
    "guest_4": N_("Valentina"),
    "guest_5": N_("Kostya"),
    "guest_6": N_("Sveta"),
    "guest_7": N_("Ruslan"),
    "guest_8": N_("Tamara"),
    "guest_9": N_("Fyodor"),
    "guest_10": N_("Alisa"),
    "guest_11": N_("Rustam"),
    "guest_12": N_("Galya"),
    "guest_13": N_("Semyon"),
    "guest_14": N_("Viktor"),
    "guest_15": N_("Larisa"),
}
LEVEL_OF: Mapping[str, str] = {**{face: each.level for face, each in CAST.items()}, **GUESTS}
"""The one level at which each face plays."""


def may_sit(face: str, level: str, *, chosen: bool) -> bool:
    """Whether the face may fill a seat of this level. One that is weaker than its level must have been `chosen`."""
    return LEVEL_OF.get(face) == level and (chosen or face in GUESTS or CAST[face].full_strength)


def faces_at(levels: Sequence[str], wanted: Sequence[str] = (), *, chosen: bool) -> tuple[str, ...]:
    """Returns a different face for each seat: the `wanted` one if it `may_sit`, else a character, else a guest."""
    kept: dict[str, int] = {}
    for seat, (level, face) in enumerate(zip(levels, wanted, strict=False)):
        if may_sit(face, level, chosen=chosen):
            kept.setdefault(face, seat)
    faces = {seat: face for face, seat in kept.items()}
    for seat, level in enumerate(levels):
        if seat not in faces:
            spare = (face for face in LEVEL_OF if face not in faces.values())
            faces[seat] = next(face for face in spare if may_sit(face, level, chosen=chosen))
    return tuple(faces[seat] for seat in range(len(levels)))
