"""Elo ratings under the default rules. `python -m tests.benchmarks.ratings --write` measures them and writes this."""

RATINGS = {
    "beginner": 800,
    "casual": 930,
    "skilled": 1053,
    "expert": 1148,
    "master": 1311,
    "misha": 805,
    "lyuba": 850,
    "vera": 908,
    "katya": 929,
    "stepan": 1002,
    "boris": 976,
    "timur": 938,
    "grisha": 1062,
    "zoya": 1112,
    "rita": 1140,
    "pavel": 1197,
    "nina": 1253,
    "arkady": 1288,
    "olga": 1336,
}
