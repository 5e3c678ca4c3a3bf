"""The table: what lies where, how it moves, and how the player handles it."""
