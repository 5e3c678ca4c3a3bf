"""The trainer's questions in words, and the reasons for their answers."""

from collections.abc import Iterator, Sequence

from durak.engine import Card, View
from durak.play.modes.counting.progress import Level
from durak.play.modes.counting.questions import MOST_CHOICES, Place, Question, Topic, Whereabouts, whereabouts
from durak.text import N_, _, names, ngettext
from durak.text.narration import card_names

_QUESTIONS = {
    Topic.TRUMPS_LEFT: N_("Which of these trumps have not been discarded yet?"),
    Topic.HIGH_CARDS_LEFT: N_("Which of these cards have not been discarded yet?"),
    Topic.PICKED_UP: N_("Which of these cards did {name} pick up {when}?"),
    Topic.STILL_HELD: N_("{name} has picked up all of these cards. Which are still in that hand?"),
}


def _when(rounds_ago: int) -> str:
    if rounds_ago == 1:
        return _("in the last round")
    return ngettext("{count} round ago", "{count} rounds ago", rounds_ago).format(count=rounds_ago)


def tell_question(question: Question, players: Sequence[str]) -> str:
    name = "" if question.seat is None else players[question.seat]
    return _(_QUESTIONS[question.topic]).format(name=name, when=_when(question.rounds_ago))


def tell_reasons(question: Question, view: View, players: Sequence[str]) -> Iterator[str]:
    """Say where the viewer saw each card go, with a sentence for all those that went the same way."""
    cards: Sequence[Card] = question.choices
    if question.topic is Topic.PICKED_UP and question.seat is not None:
        picked = card_names(sorted(question.answer))
        yield _("{cards}: picked up by {name} {when}.").format(
            cards=picked, name=players[question.seat], when=_when(question.rounds_ago)
        )
        cards = [card for card in cards if card not in question.answer]
    groups: dict[Whereabouts, list[Card]] = {}
    for card in sorted(cards, key=lambda card: card not in question.answer):
        groups.setdefault(whereabouts(view, card), []).append(card)
    for where, group in groups.items():
        name = "" if where.seat is None else players[where.seat]
        yield _sentence_for(where).format(cards=card_names(group), name=name, when=_when(where.rounds_ago))


def _sentence_for(where: Whereabouts) -> str:
    if where.place is Place.DISCARDED:
        return _("{cards}: discarded {when}.")
    if where.place is Place.HELD:
        return (
            _("{cards}: picked up by {name} {when}, and not played since.")
            if where.rounds_ago
            else _("{cards}: shown by {name}, and not played since.")
        )
    return _("{cards}: not seen yet, so in a hand or in the deck.")


def tell_level(level: Level) -> str:
    """Say what a level asks."""
    trumps = _("Trumps asked about: all.")
    if level.trumps < MOST_CHOICES:
        trumps = _("Trumps asked about: the highest {count}.").format(count=level.trumps)
    text = _("Cards that a rival picked up: up to {count}, from the last round.")
    if level.rounds:
        text = _("Cards that a rival picked up: up to {count}, from as far back as {when}.")
    return f"{trumps} {text.format(count=level.cards, when=_when(level.rounds + 1))}"


def tell_table(level: Level) -> str:
    cards = ngettext("{count} card", "{count} cards", level.deck).format(count=level.deck)
    return f"{names.player_count(level.seats)} · {cards}"
