"""What every mode's game has: the table with its tools, the pause and the result."""
