"""Sentences for the ear: `words` rewrites the screen's text, and `table` describes a game in progress."""
