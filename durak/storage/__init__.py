"""What players store: one SQLite database, and the game record as JSON for sharing."""
