"""The lessons, and what the learner is told in them."""
