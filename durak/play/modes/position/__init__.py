"""Setting up a position: the draft, what the engine makes of it, its code, and the advice on it."""
