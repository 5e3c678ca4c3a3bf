"""Whatever builds the program or makes one of its assets."""
