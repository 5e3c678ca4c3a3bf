"""The counting trainer's menu, game and questions."""
