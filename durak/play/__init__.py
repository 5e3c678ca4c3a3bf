"""Private: a game in progress, and what is built on finished ones."""
