"""Several people at one screen: who sits where, who may look, and their tally."""
