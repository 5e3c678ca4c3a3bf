"""Drawing: the canvas, the compositor, the theme, text layout, and the pictures and fonts."""
