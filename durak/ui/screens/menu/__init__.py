"""The main menu and the pages that it opens."""
