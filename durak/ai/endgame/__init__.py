"""Play for the last two seats once no card is hidden: an exact solver, and a tree search where that is too slow."""
