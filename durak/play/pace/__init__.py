"""When the computer players move."""
