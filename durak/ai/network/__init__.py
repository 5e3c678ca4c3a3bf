"""The evaluation network: its shape, its input features, inference, and the model file."""
