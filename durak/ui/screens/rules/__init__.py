"""Choosing the rules, and reading about them."""
