"""The well-known house rules and the tips, in words and sketches."""

from durak.engine import Card, Rules, Suit
from durak.text import _
from durak.ui.screens.rules.basics import Topic, sketched_trump, summary_if_on, topic


def _jokers(rules: Rules) -> Topic:
    rank = _("The red joker and the black one rank above the aces, and each beats both suits of its colour.")
    if rules.trumps == "none":
        return topic(_("Jokers"), "AH/XR+ AC/XB+ 9C/XR-", rank, _("Without trumps nothing beats a joker."))
    return topic(
        _("Jokers"),
        "AH/XR+ AC/XB+ XB/9H+",
        rank,
        _("The joker of the trumps' colour is the highest trump. The other is a plain card, which any trump beats."),
        _("In the picture, {suit} is trumps.").format(suit=sketched_trump(rules).sign),
    )


def _epaulettes(rules: Rules) -> Topic:
    lowest = ",".join(str(Card.of(rules.lowest_rank, suit)) for suit in (Suit.CLUBS, Suit.SPADES))
    text = _(
        "Finish the durak off with cards of the deck's lowest rank that are not trumps. If the durak takes them "
        "unbeaten in the last round, they are worn as epaulettes, one on each shoulder."
    )
    return topic(_("Epaulettes"), f"{lowest} #right *epaulette", text)


def _rising_epaulettes(rules: Rules) -> Topic:
    first, second = (Card.of(rules.lowest_rank + step, Suit.CLUBS) for step in range(2))
    text = _(
        "Everyone has a rank to be given as epaulettes, at first the deck's lowest. Once they have worn it, the next "
        "rank counts for them in the following games. Whoever is given aces has lost the evening."
    )
    return topic(_("Rising epaulettes"), f"{first},{second} #right AC *epaulette", text)


def house_rules(rules: Rules) -> dict[str, Topic]:
    """Return the help for each house rule, by the option that brings it into play."""
    return {
        "transfer": topic(
            _("Transferring"),
            "9C 9D+ #transfer",
            _(
                "Before beating anything, the defender may add a card of the rank that was led. The whole attack then "
                "passes to the next player, who must hold enough cards to answer it, and may transfer it again."
            ),
            summary_if_on(rules, "show_trump"),
            "" if rules.first_bout_transfer else _("The first round of a game cannot be transferred."),
        ),
        "jokers": _jokers(rules),
        "hidden_trump": topic(
            _("Hidden trump"),
            "?_JH_? #right QC",
            _(
                "A second card lies face down under the face-up one, and is drawn last. Whoever draws it shows it, and "
                "from the next round its suit is trumps. So the trumps that you have saved may turn into plain cards."
            ),
        ),
        "trumps": topic(
            _("No trumps"),
            "TS/QS+ TC/AH-",
            _("No card lies face up, and no suit beats another. The high cards of every suit are worth saving."),
        ),
        "lead": topic(
            _("Pairs and one"),
            "9C,9D,QS TC,TD,JS,JD,KC",
            _(
                "As in Simple Durak, the attacker leads one card, three or five: a pair with any card, or two pairs "
                "with any card. The defender must hold at least as many."
            ),
        ),
        "pick_up": topic(
            _("Picking up only the unbeaten"),
            "9C/QC 9D+ #take",
            _(
                "As in Simple Durak, a defender who takes picks up only the cards left unbeaten. The beaten ones go to "
                "the discard pile with the cards that beat them. The turn to attack is still lost."
            ),
        ),
        "early_throw_in": topic(
            _("Throwing in at any time"),
            "9C #throw 9S+",
            _(
                "Once a card is led, whoever may throw in need not wait to be asked, nor for the defender to answer. "
                "Drop a fitting card on the table while there is room for it."
            ),
        ),
        "epaulettes": _epaulettes(rules),
        "rising_epaulettes": _rising_epaulettes(rules),
        "cheating": topic(
            _("Cheating"),
            "9S/TC- #mask",
            _(
                "A false card stands unless someone calls cheat while it lies on the table: press Call cheat, then "
                "choose the card. A cheat who is caught takes it back and pays a fine. If the card was honest, the "
                "caller pays."
            ),
        ),
    }


def split_house_rules(rules: Rules) -> tuple[list[Topic], list[Topic]]:
    """Return the help for the rules played at this table, and for the others as they would be in the classic game."""
    played = {key for key in rules.to_dict() if key != "trumps" or rules.trumps == "none"}
    here = house_rules(rules)
    if rules.rising_epaulettes:
        del here["epaulettes"]  # which would name the wrong rank
    elsewhere = house_rules(Rules())
    return [here[key] for key in here if key in played], [elsewhere[key] for key in elsewhere if key not in played]


def tips(rules: Rules) -> list[Topic]:
    lowest = (
        _("Lead your lowest cards.") if rules.trumps == "none" else _("Lead your lowest cards that are not trumps.")
    )
    low = lowest + " " + _("What you draw in their place will usually be better.")
    trumps = _(
        "They decide the endgame. Early on, picking up a card or two is often cheaper than spending a high trump."
    )
    pairs = _("Cards of one rank leave your hand in a single attack, and the defender needs an answer to each of them.")
    count = _(
        "Remember which high cards are gone, and what your opponent picked up. "
        "The card counter, in Settings, helps you practise."
    )
    cheats = _(
        "Where cheating is allowed, check the suit as well as the colour. False cards come when someone is stuck."
    )
    one_at_a_time = rules.throwers == "none" and rules.lead == "one_rank" and not rules.multi_card
    return [
        Topic(_("Attack low"), f"{rules.cards[0]}+ AS-", low),
        *([] if rules.trumps == "none" else [Topic(_("Save your trumps"), "9H,QH,AH", trumps)]),
        *([] if one_at_a_time else [Topic(_("Collect pairs"), "QC,QD,QS", pairs)]),
        Topic(_("Keep count"), "AH,KH,?,?", count),
        Topic(_("Watch for cheats"), "TC/JS- TC/JC+", cheats),
    ]
