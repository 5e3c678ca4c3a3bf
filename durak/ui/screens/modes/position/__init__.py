"""The editor, in which a position is set up, and the game that goes on from it."""
