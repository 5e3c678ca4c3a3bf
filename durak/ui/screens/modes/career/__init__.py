"""The career: its map, places and shop, a game there, and what it pays."""
