"""Pieces that screens in several folders use."""
