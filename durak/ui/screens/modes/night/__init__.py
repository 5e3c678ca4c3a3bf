"""The screens of a long night."""
