"""Elo ratings under the default rules, as build_scripts/rate_levels.py measured and wrote them."""

RATINGS: dict[str, int] = {"beginner": 800, "casual": 930, "skilled": 1053}
