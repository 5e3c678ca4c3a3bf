"""The part of the statistics that says which kinds of error cost the player most."""
