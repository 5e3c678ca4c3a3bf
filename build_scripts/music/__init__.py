"""The scores of the game's tunes, and the scripts that record them and the rooms' ambience."""
