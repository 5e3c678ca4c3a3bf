"""A game apart from its playing: its details, its mode, its saved form and how it is dealt."""
