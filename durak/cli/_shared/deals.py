"""A game that is about to begin, as `daily` and `challenge` print it."""

import json

from durak.ai.cast import CAST, GUEST_NAMES
from durak.engine import Rules
from durak.play.game.mode import Deal
from durak.play.game.saved import SavedGame


def record_of(deal: Deal) -> object:
    return json.loads(SavedGame.of(deal.record.game(), deal.details, deal.mode).data)


def tell_rules(rules: Rules) -> str:
    return "Rules: " + (", ".join(f"{key}={value}".lower() for key, value in rules.to_dict().items()) or "classic")


def tell_table(deal: Deal) -> str:
    names = {**GUEST_NAMES, **{face: each.name for face, each in CAST.items()}}
    others = ", ".join(f"{names[each.face]} ({each.level})" for each in deal.details.computers)
    return f"{tell_rules(deal.record.rules)}\nYou sit in seat {deal.details.seat}, with {others}"
