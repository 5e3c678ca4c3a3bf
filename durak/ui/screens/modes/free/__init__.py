"""Free play: setting up the next game, and its result."""
