"""The endings, the positions with hidden cards, and the player's own mistakes."""
