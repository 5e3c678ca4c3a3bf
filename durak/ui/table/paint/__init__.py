"""Functions that paint one part of the table each, where the layout says. They keep no state."""
