"""The welcome page and the lessons."""
