"""A challenge from a friend: the invitation, the game and both results."""
