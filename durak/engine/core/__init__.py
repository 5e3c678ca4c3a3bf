"""The rules as a compiled position of bit masks and integers. Not public, but open to `durak.ai`."""
