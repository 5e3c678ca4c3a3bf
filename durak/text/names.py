"""What things are called on the screen."""

from collections.abc import Iterable, Mapping

from durak.ai import opponents
from durak.ai.cast import CAST, GUEST_NAMES, GUESTS
from durak.ai.opponents import OPPONENTS
from durak.engine import OPTIONS, Rules
from durak.text.language import _, ngettext, pgettext
from durak.translatable import N_

LEVELS = {level: OPPONENTS[level].name for level in opponents.LEVELS}
LEVEL_NOTES = {level: OPPONENTS[level].note for level in opponents.LEVELS}
FACES = {**{face: each.name for face, each in CAST.items()}, **GUEST_NAMES}
GOODS = {  # the card faces, backs, felts and portraits that chips buy
    "matryoshka": N_("Matryoshka"),
    "poster": N_("Poster"),
    "company": N_("Old friends"),
    "moon": N_("Moonlight"),
    "laurel": N_("Laurel"),
    "gzhel": N_("Porcelain"),
    "sunflower": N_("Sunflower"),
    "express": N_("Express"),
    "anchor": N_("Anchor"),
    "moss": N_("Moss"),
    "violet": N_("Violet"),
    "tobacco": N_("Chestnut"),
    "indigo": N_("Indigo"),
    "pilot": N_("Pilot"),
    "cosmonaut": N_("Cosmonaut"),
    "queen": N_("Queen of hearts"),
    "magician": N_("Magician"),
    "cat": N_("Ginger cat"),
}
PRESETS = {  # the name, a sentence about it, and a word or two to stand beside the name
    "podkidnoy": (N_("Classic"), N_("The classic game, with throwing in"), N_("Podkidnoy")),
    "perevodnoy": (N_("Transfer"), N_("Attacks can be transferred"), N_("Perevodnoy")),
    "prostoy": (N_("Simple"), N_("Five cards each, and no throwing in"), N_("Prostoy")),
    "jokers": (N_("With jokers"), N_("Two jokers rank above the aces"), N_("Red and black")),
    "hidden-trump": (N_("Hidden trump"), N_("The last card of the deck changes the trumps"), N_("A twist at the end")),
    "teams": (N_("Two against two"), N_("You win or lose with your partner"), N_("With a partner")),
    "duel": (N_("Duel"), N_("Transfers, and someone always loses"), N_("Never a tie")),
    "quick": (N_("Quick game"), N_("A short deck, from the nine up"), N_("24 cards")),
    "big-table": (N_("Big table"), N_("A full table, and every card from the two up"), N_("52 cards")),
    "cheaters": (N_("Cheaters"), N_("Cheat, call cheat, pay fines"), N_("Bluff and catch")),
}
_OPTION_TITLES = {
    "deck": N_("Deck"),
    "whole_deck": N_("Deal the whole deck"),
    "players": N_("Players"),
    "throwers": N_("Who throws in"),
    "transfer": N_("Transfers"),
    "multi_card": N_("Several cards at once"),
    "draws": N_("Draws"),
    "cheating": N_("Cheating"),
    "stake": N_("Stake"),
    "add_after_take": N_("Throwing in after a take"),
    "first_bout_transfer": N_("Transfer in the first round"),
    "show_trump": N_("Showing a trump"),
    "trump_swap": N_("Swapping the lowest trump"),
    "spades_only": N_("Spades only by spades"),
    "lowest_beats_ace": N_("Lowest card beats the ace"),
    "teams": N_("Teams"),
    "next_starter": N_("Who starts the next game"),
    "trumps": N_("Trump suit"),
    "redeal": N_("Re-deal"),
    "epaulettes": N_("Epaulettes"),
    "jokers": N_("Jokers"),
    "hidden_trump": N_("Hidden trump"),
    "hand_size": N_("Cards in a hand"),
    "lead": N_("What is led"),
    "pick_up": N_("What is picked up"),
    "early_throw_in": N_("Throwing in at any time"),
    "first_to_draw": N_("Who draws first"),
    "payout": N_("Sharing the pot"),
    "ace_may_turn_up": N_("An ace may turn up"),
    "rising_epaulettes": N_("Rising epaulettes"),
}
_VALUES = {
    "all": N_("All"),
    "neighbours": N_("Neighbours"),
    "attacker": N_("Attacker"),
    "none": N_("Nobody"),
    "any": N_("Any suit"),
    "not_spades": N_("Never spades"),
    "diamonds": N_("Always diamonds"),
    "lowest_trump": N_("Lowest trump"),
    "before_durak": N_("Before the durak"),
    "after_durak": N_("After the durak"),
    "one_rank": N_("One rank"),
    "pairs_and_one": N_("Pairs and one"),
    "unbeaten": N_("Only the unbeaten"),
    "leader": N_("Whoever led"),
    "equal": N_("Equally"),
    "by_place": N_("By place"),
}
_VALUES_OF_ONE_OPTION = {
    ("trumps", "none"): N_("No trumps"),
    ("pick_up", "all"): N_("The whole table"),
    ("first_to_draw", "attacker"): N_("Last attacker"),
}


def option_title(key: str, rules: Rules) -> str:
    if key == "six_card_limit":
        count = rules.hand_size
        return ngettext("At most {count} card a round", "At most {count} cards a round", count).format(count=count)
    if key == "opening_five":
        count = rules.hand_size - 1
        return ngettext("Only {count} card at first", "Only {count} cards at first", count).format(count=count)
    return _(_OPTION_TITLES[key])


def value_name(key: str, value: object, rules: Rules) -> str:
    if isinstance(value, bool):
        return pgettext("rule", "Yes") if value else pgettext("rule", "No")
    if value == "lowest_trump" and rules.trumps == "none":
        return _("Lowest card")
    return _(_VALUES_OF_ONE_OPTION.get((key, value)) or _VALUES[value]) if isinstance(value, str) else str(value)


def value_names(key: str, rules: Rules) -> Mapping[object, str]:
    return {value: value_name(key, value, rules) for value in OPTIONS[key].values}


def rule_in_force(key: str, rules: Rules) -> str:
    """Name an option with its value. A switch that is on is named without one."""
    title, value = option_title(key, rules), getattr(rules, key)
    if (key, value) == ("trumps", "none"):
        return value_name(key, value, rules)
    return title if value is True else f"{title}: {value_name(key, value, rules)}"


def setup_name(own_name: str, preset: str) -> str:
    return own_name or (_(PRESETS[preset][0]) if preset in PRESETS else _("Own rules"))


def player_count(players: int) -> str:
    return ngettext("{count} player", "{count} players", players).format(count=players)


def chip_count(chips: int) -> str:
    return ngettext("{count} chip", "{count} chips", abs(chips)).format(count=str(chips).replace("-", "−"))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def setup_summary(name: str, rules: Rules) -> str:
    cards = ngettext("{count} card", "{count} cards", len(rules.cards)).format(count=len(rules.cards))
    return " · ".join(filter(None, (name, player_count(rules.players), cards)))


def deal_number(number: int) -> str:
    return f"{number:,}".replace(",", " ")


def score(wins: int, losses: int) -> str:
    return f"{wins} : {losses}"


def at_table(faces: Iterable[str]) -> dict[str, str]:
    """The names of one table's computer players, by face."""
    return {face: _(FACES[face]) for face in faces if face in FACES}


def about_and_style(face: str) -> tuple[str, str]:
    """Return a sentence about who this is, and one about how they play."""
    if face in GUESTS:
        return _("Has dropped in to make up the table."), _(LEVEL_NOTES[GUESTS[face]])
    return _(CAST[face].about), _(CAST[face].style)
