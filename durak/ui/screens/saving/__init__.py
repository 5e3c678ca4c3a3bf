"""What the player sees when their play cannot be saved, and the ways to keep it all the same."""
