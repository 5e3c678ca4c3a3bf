"""The career: its map, its places and its shop; and the achievements."""
