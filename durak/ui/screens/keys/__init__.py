"""The key sheet, on which keys are changed, and the keyboard on the screen."""
