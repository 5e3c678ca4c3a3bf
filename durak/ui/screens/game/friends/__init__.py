"""A game among friends: the curtain between their turns, and its result."""
