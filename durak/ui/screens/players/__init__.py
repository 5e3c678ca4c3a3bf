"""The people who share this computer: choosing, adding, renaming and deleting them."""
