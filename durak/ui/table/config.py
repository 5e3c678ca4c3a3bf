"""The data that a screen hands to the table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from durak.engine import Card, Move, View
from durak.play.talk import Remark
from durak.ui.gfx.theme import Colour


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
    CORNER_1 = auto()  # the upper right corner, which only a game for two leaves free
    CORNER_2 = auto()
    LEFT_1 = auto()
    LEFT_2 = auto()
    LEFT_3 = auto()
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
    shortcut: str = ""
    enabled: bool = True
    urged: bool = True  # golden, where it stands in place of Take and Done


@dataclass(frozen=True)
class Marks:
    """What a screen points out. It is laid over whatever the table lights by itself."""

    glowing: Mapping[Card, Colour] = field(default_factory=dict)
    lifted: Mapping[Card, float] = field(default_factory=dict)  # by how far
    tags: Mapping[Card, str] = field(default_factory=dict)


class LayoutOptions(NamedTuple):
    instruction_panel: bool = False  # a panel beside a lone opponent holds an instruction
    back_button: bool = False  # Back has the upper left corner, and the signboard stands beside it
    docked: bool = False  # the bottom is left to the screen: the hand is small, and cramped open hands are written out
    ending: float = 0  # from 0 to 1: the table sinks to make room for caps, and the viewer's portrait grows
    showdown: bool = False  # the cards that are left lie in the middle of the table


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
    suggested_move: Move | None = None
    marks: Marks = field(default_factory=Marks)
    tools: tuple[Tool, ...] = ()
    status: Status | None = None  # a refusal, a pending choice or an event being shown goes before it
    instruction: str = ""  # for the instruction panel
    signboard: tuple[str, str] | None = None  # a caption and a title, in the upper left corner
    stakes: bool = False  # chips are played for, so the pot is shown
    remark: Callable[[View, int], Remark | None] | None = None  # asked with the number of each event that is shown
    last_bout: bool = False  # the bout before this one is shown
