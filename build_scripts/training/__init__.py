"""The model's trainer: `python -m build_scripts.training`."""
