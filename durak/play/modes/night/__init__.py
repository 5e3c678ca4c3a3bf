"""A long night: seven tables to win before the third fool's cap, with keepsakes as rewards."""
