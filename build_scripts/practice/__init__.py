"""Makes the positions for practice with hidden cards, and rates every puzzle."""
