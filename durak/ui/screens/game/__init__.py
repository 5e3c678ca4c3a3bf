"""A game against computer players, with its pause menu, memory aids and result."""
