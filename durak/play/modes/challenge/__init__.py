"""Challenges: a game that is sent to a friend as a code, and played with the same cards."""
