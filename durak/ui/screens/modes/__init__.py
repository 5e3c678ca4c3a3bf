"""A folder for each way to play, named by its mode's key. Its `screens` module has the `SCREENS` of that mode."""
