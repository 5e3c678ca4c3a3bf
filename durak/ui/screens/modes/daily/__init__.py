"""The deals of the day: the day with its calendar, the game, and the field."""
