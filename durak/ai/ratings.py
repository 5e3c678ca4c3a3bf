"""Elo ratings under the default rules. `python -m tests.benchmarks.ratings --write` measures them and writes this."""

RATINGS = {
    "beginner": 800,
    "casual": 930,
    "skilled": 1053,
    "expert": 1151,
    "master": 1335,
    "misha": 805,
    "lyuba": 850,
    "vera": 908,
    "katya": 929,
    "stepan": 1002,
    "boris": 976,
    "timur": 938,
    "grisha": 1062,
    "zoya": 1119,
    "rita": 1150,
    "pavel": 1202,
    "nina": 1262,
    "arkady": 1307,
    "olga": 1344,
}
