"""Friends at one screen: who sits where, their game, its result and their tally."""
