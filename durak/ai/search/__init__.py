"""Choosing a move with the network: beliefs about hidden cards, playouts, and the comparison of moves."""
