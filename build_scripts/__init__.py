"""Whatever builds the program or makes one of its assets.

`packaging/` has no `__init__.py`: with one, it would hide the library of that name from a script here that is run by
its path.
"""
