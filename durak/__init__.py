"""Durak. Of the Python code only `durak.engine` is public; every other module is private and may change."""

__version__ = "2.0.0"
