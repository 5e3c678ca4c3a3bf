"""The deals of the day: three deals that follow from the date, each also played by all the characters."""
