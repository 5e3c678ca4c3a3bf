"""The career: its places, its goals and how far it has come; and the shop."""
