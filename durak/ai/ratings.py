"""Elo ratings under the default rules. `python -m tests.benchmarks.ratings --write` measures them and writes this."""

RATINGS = {
    "beginner": 800,
    "casual": 930,
    "skilled": 1053,
    "expert": 1146,
    "master": 1337,
    "misha": 805,
    "lyuba": 850,
    "vera": 908,
    "katya": 929,
    "stepan": 1002,
    "boris": 976,
    "timur": 938,
    "grisha": 1062,
    "zoya": 1127,
    "rita": 1141,
    "pavel": 1197,
    "nina": 1266,
    "arkady": 1312,
    "olga": 1339,
}
