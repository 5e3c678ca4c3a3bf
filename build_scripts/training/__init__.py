"""The parts of the model's trainer; `build_scripts/train_model.py` runs it."""
