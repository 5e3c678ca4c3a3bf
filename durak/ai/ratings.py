"""Elo ratings under the default rules. `python -m tests.benchmarks.ratings --write` measures them and writes this."""

RATINGS = {
    "beginner": 800,
    "casual": 930,
    "skilled": 1053,
    "expert": 1144,
    "master": 1313,
    "misha": 805,
    "lyuba": 850,
    "vera": 908,
    "katya": 929,
    "stepan": 1002,
    "boris": 976,
    "timur": 938,
    "grisha": 1062,
    "zoya": 1118,
    "rita": 1150,
    "pavel": 1181,
    "nina": 1245,
    "arkady": 1281,
    "olga": 1283,
}
