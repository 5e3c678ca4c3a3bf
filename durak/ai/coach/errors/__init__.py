"""Sorts the errors that a review finds into kinds that a player would name."""
