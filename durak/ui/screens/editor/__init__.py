"""The editor, in which a position is set up."""
