"""Looking back on a game: its playback, variations from it, and the reviews that are kept."""
