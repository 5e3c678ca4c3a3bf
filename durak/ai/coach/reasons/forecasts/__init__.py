"""Reasons that come from playing the round out on many deals."""
