"""The scripts that make the pictures and sounds in assets/."""
