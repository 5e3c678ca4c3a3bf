"""Private: the computer players."""
