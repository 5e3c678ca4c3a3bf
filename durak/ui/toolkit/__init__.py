"""What any screen is built from: the base classes, widgets, dialogs, keys and sounds. It knows no particular screen."""
