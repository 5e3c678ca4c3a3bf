"""What a person has missed while others had the screen. Everyone reads it, so it names only public cards."""

from collections.abc import Iterator, Sequence

from durak.engine import Action, Discarded, Drew, Event, Moved, PickedUp, Started
from durak.text.narration import tell_event
from durak.text.prompts import tell_clearing

_UNTOLD = (Action.DONE, Action.SWAP)  # a swap has an event of its own
_GAP = "  ·  "


def recaps(events: Sequence[Event], names: Sequence[str]) -> Iterator[str]:
    """Yield ever shorter summaries of the events, so that the caller can show the first that fits.

    The first tell every move. The next tell only how each finished bout ended, and then leave out the oldest events.
    """
    told = list(filter(_is_news, events))
    yield from (gap.join(_tell(event, names) for event in told) for gap in ("\n", _GAP))
    bout_began = max((index for index, event in enumerate(told) if isinstance(event, PickedUp | Discarded)), default=0)
    brief = [
        _tell(event, names) for index, event in enumerate(told) if index >= bout_began or not isinstance(event, Moved)
    ]
    for skipped in range(len(brief)):
        yield "… " * bool(skipped) + _GAP.join(brief[skipped:])


def _is_news(event: Event) -> bool:
    match event:
        case Drew() | Started(_, None):
            return False
        case Moved(move):
            return move.action not in _UNTOLD
    return True


def _tell(event: Event, names: Sequence[str]) -> str:
    return tell_clearing(event, None, names) if isinstance(event, Discarded) else tell_event(event, names)
