"""The figures at the table: how each one sits, and how they get from one posture to the next."""

from durak.ui.table.people._company import Company

__all__ = ["Company"]
