"""Elo ratings under the default rules. `python -m tests.benchmarks.ratings --write` measures them and writes this."""

RATINGS = {
    "beginner": 800,
    "casual": 916,
    "skilled": 1040,
    "expert": 1141,
    "master": 1294,
    "misha": 780,
    "lyuba": 851,
    "vera": 890,
    "katya": 912,
    "stepan": 984,
    "boris": 966,
    "timur": 921,
    "grisha": 1049,
    "zoya": 1105,
    "rita": 1137,
    "pavel": 1204,
    "nina": 1258,
    "arkady": 1262,
    "olga": 1292,
}
