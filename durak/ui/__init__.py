"""Private: the window."""
