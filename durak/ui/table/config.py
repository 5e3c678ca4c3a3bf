"""The data that a screen hands to the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from durak.engine import Card, Move, View
from durak.play.talk import Remark
from durak.ui.gfx.theme import Colour
from durak.ui.input import Command

HOVER_LIFT = 10  # how far a card rises under the pointer


class Nameplate(NamedTuple):
    """How a seat's player is shown."""

    name: str
    face: str
    level: str = ""
    standing: str = ""  # at the end, in place of the role
    worn_rank: int | None = None  # of the rising epaulettes on the shoulders
    next_rank: int | None = None  # of those to be given next


class Status(NamedTuple):
    """The line of words above the hand, and the smaller one under it."""

    text: str
    tip: str = ""
    urgent: bool = False  # the viewer is wanted
    alarm: bool = False
    time_left: float = 0  # a share, shown as a bar


class ToolPlace(Enum):
    """Where a tool's button stands. Those in the lower corners are counted from the edge, and show only an icon."""

    ACTION = auto()  # in place of Take and Done
    BESIDE_HAND = auto()  # in place of Cheat
    BY_STATUS = auto()  # at the right end of the status line
    HAND_LEFT = auto()  # where the hand lay, for a viewer who is out; on either side of where its last card lay
    HAND_RIGHT = auto()
    CORNER_1 = auto()  # the upper right corner, which only a game for two leaves free
    CORNER_2 = auto()
    MENU = auto()  # an icon in the upper right corner
    LEFT_1 = auto()  # where there are phrases, their button stands here
    LEFT_2 = auto()
    LEFT_3 = auto()
    LEFT_4 = auto()
    RIGHT_1 = auto()
    RIGHT_2 = auto()
    RIGHT_3 = auto()
    RIGHT_4 = auto()


class Tool(NamedTuple):
    """A button of the screen's own. In a lower corner, its `name` is also that of its icon."""

    name: str
    place: ToolPlace
    text: str
    action: Callable[[], object]
    command: Command | None = None
    enabled: bool = True
    urged: bool = True  # golden, where it stands in place of Take and Done


@dataclass(frozen=True)
class Marks:
    """What a screen points out. It is laid over whatever the table lights by itself."""

    glowing: Mapping[Card, Colour] = field(default_factory=dict)
    lifted: Mapping[Card, float] = field(default_factory=dict)  # by how far
    tags: Mapping[Card, str] = field(default_factory=dict)


class Goal(NamedTuple):
    """What the game is played for, on a panel in the upper left corner."""

    title: str
    text: str
    done: int = 0
    wanted: int = 0  # as many pips are shown
    rival: tuple[str, int] | None = None  # in a match: the opponent's face, and their wins
    lost: bool = False  # it can no longer be met


class Phrase(NamedTuple):
    """Something that the player can say."""

    text: str
    say: Callable[[], object]


class Curtain(NamedTuple):
    """Hangs in front of the hand while the screen passes between people. It may tell only what everyone knows."""

    called: int | None  # the seat of the person who is to look next
    commands: Mapping[int, Command]  # by seat, the number that stands for each person
    done: Mapping[int, bool]  # by seat, of those who may say `done` for the bout: whether they have
    recaps: Callable[[int], Sequence[str]]  # what a seat has missed, in ever shorter words
    lift: Callable[[int], object]
    toggle_done: Callable[[int], object]
    reportable: Callable[[], Sequence[Card]]  # the cards on the table that someone may report
    report: Callable[[Card], object]


class LayoutOptions(NamedTuple):
    instruction_panel: bool = False  # a panel beside a lone opponent holds an instruction
    back_button: bool = False  # Back has the upper left corner, and the signboard stands beside it or opposite
    docked: bool = False  # the bottom is left to the screen: the hand is small, and cramped open hands are written out
    ending: float = 0  # from 0 to 1: the table sinks to make room for caps, and the viewer's portrait grows
    showdown: bool = False  # the cards that are left lie in the middle of the table
    cleared: bool = False  # at the showdown, those cards have been swept off the table


@dataclass(frozen=True)
class TableConfig:
    """All that the table shows and allows, besides the view itself."""

    nameplates: tuple[Nameplate, ...]
    layout: LayoutOptions = field(default_factory=LayoutOptions)
    room: str = ""  # one of art.ROOMS, in place of the player's own
    interactive: bool = False  # whether the viewer may handle cards at all, if only to select or report one
    legal_moves: tuple[Move, ...] = ()  # those of `listed_moves` whose targets are lit and accepted
    prompting: bool = False  # the viewer is asked to move: Take or Done works, and cards without a move are dimmed
    turn_of: int | None = None  # the seat whose nameplate is lit
    suggested_move: Move | None = None  # lit like a hint
    marks: Marks = field(default_factory=Marks)
    tools: tuple[Tool, ...] = ()
    status: Status | None = None  # a refusal, a pending choice or an event being shown goes before it
    listeners_turn: str = ""  # spoken while the game waits for a listener, where others would have a few seconds
    instruction: str = ""  # for the instruction panel
    signboard: tuple[str, str] | None = None  # a caption and a title, in an upper corner
    stakes: bool = False  # chips are played for, so the pot is shown
    remark: Callable[[View, int], Remark | None] | None = None  # asked with the number of each event that is shown
    last_bout: bool = False  # the bout before this one is shown
    goal: Goal | None = None
    phrases: tuple[Phrase, ...] = ()  # at most six
    curtain: Curtain | None = None  # while it hangs, the viewer can handle no card and the status is not shown
