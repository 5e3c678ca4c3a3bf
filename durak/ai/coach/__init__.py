"""Hints with their reasons, and the review of a game."""
