"""Elo ratings under the default rules. `python -m tests.benchmarks.ratings --write` measures them and writes this."""

RATINGS = {
    "beginner": 800,
    "casual": 930,
    "skilled": 1053,
    "expert": 1153,
    "master": 1373,
    "misha": 805,
    "lyuba": 850,
    "vera": 908,
    "katya": 929,
    "stepan": 899,
    "boris": 976,
    "timur": 1047,
    "grisha": 1062,
    "zoya": 1110,
    "rita": 1150,
    "pavel": 1200,
    "nina": 1260,
    "arkady": 1320,
    "olga": 1373,
}
