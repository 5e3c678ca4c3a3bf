"""The collection of endgames with their themes, and the player's own mistakes."""
