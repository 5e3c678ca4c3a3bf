"""Finds the true facts that speak for one move against another."""
