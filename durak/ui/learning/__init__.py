"""The screens that teach: the tutorial, the review and the puzzles."""
