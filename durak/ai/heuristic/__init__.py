"""Players that need no network: the lower levels and the yardsticks. Also cheating and reporting, for every level."""
