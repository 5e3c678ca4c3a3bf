"""The counting trainer: a game that stops now and then to ask about the cards that have been seen."""
