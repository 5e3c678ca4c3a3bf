"""The rules of Durak."""
from durak.engine._cards import Card, Suit

__all__ = ["Card", "Suit"]
