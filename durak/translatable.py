"""The mark for sentences that are defined far from where they are shown."""


def N_(message: str) -> str:
    """Marks a message for the translators, and leaves it in English; `durak.text._` translates it when it is shown."""
    return message
