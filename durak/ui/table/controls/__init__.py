"""How the viewer makes a move: gestures on the cards, the selection, the buttons and the words about them."""
