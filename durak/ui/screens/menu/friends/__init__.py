"""Setting up a game among friends, and their tally."""
