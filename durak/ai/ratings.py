"""Elo ratings under the default rules. `python -m tests.benchmarks.ratings --write` measures them and writes this."""

RATINGS = {
    "beginner": 800,
    "casual": 930,
    "skilled": 1053,
    "expert": 1153,
    "master": 1306,
    "misha": 805,
    "lyuba": 850,
    "vera": 908,
    "katya": 929,
    "stepan": 1002,
    "boris": 976,
    "timur": 938,
    "grisha": 1062,
    "zoya": 1117,
    "rita": 1149,
    "pavel": 1216,
    "nina": 1270,
    "arkady": 1274,
    "olga": 1304,
}
