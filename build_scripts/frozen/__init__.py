"""What goes into the executables and their archives besides the game."""
