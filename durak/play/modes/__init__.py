"""The ways to play. Each has one `Mode`, which is listed in `registry`."""
