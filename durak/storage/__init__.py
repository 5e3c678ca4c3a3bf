"""Private: what the player keeps on disk."""
