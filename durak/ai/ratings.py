"""Elo ratings under the default rules, from the ladder that build_scripts/rate_levels.py plays."""

RATINGS: dict[str, int] = {"beginner": 800, "casual": 930, "skilled": 1053, "expert": 1187, "master": 1427}
