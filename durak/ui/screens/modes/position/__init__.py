"""The game that goes on from a position which the player has set up."""
