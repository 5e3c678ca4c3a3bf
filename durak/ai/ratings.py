"""Elo ratings under the default rules. `python -m tests.benchmarks.ratings --write` measures them and writes this."""

RATINGS = {
    "beginner": 800,
    "casual": 930,
    "skilled": 1053,
    "expert": 1153,
    "master": 1373,
    "misha": 800,
    "lyuba": 840,
    "vera": 890,
    "katya": 930,
    "stepan": 980,
    "boris": 1020,
    "timur": 1050,
    "grisha": 1080,
    "zoya": 1110,
    "rita": 1150,
    "pavel": 1200,
    "nina": 1260,
    "arkady": 1320,
    "olga": 1373,
}
