"""Ranked play: the rating and the next opponent, the game and its result."""
