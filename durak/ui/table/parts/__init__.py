"""What a screen can put on the table: a curtain, a hint, a goal and the player's phrases."""
