"""A game of the career: its goal on the wall, its result, and its prize."""
