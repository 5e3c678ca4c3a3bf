"""What the tours check of speech, and the leg that shows its notices."""

import re
from functools import cache

from build_scripts.make_locale import source_messages
from durak.text import _
from durak.text.spoken.words import in_words
from durak.ui.speech._outputs import NO_DISPATCHER, NO_VOICE
from durak.ui.speech._reading import read

SPEAKING_FILES = ("durak/ui/speech/", "durak/ui/table/spoken.py", "durak/text/spoken/")
SIGNS = re.compile(r"[♠♣♥♦☺☻←→↑↓×−·≈±★✓▲▼]|\((red|black)\)")


@cache
def _only_in_speaking_files():
    return {
        (message.context, message.id)
        for message in source_messages()
        if all(file.startswith(SPEAKING_FILES) for file, _line in message.locations)
    }


def is_only_spoken(message):
    """Whether no screen shows this sentence. Outside speech's own files, such a one has the context "spoken"."""
    return (message.context or "").startswith("spoken") or (message.context, message.id) in _only_in_speaking_files()


def faults_of_speech(screen):
    """The controls that speech has no name for, and the signs that it would pass on to the voice."""
    kind, (title, lines) = type(screen).__name__, read(screen)
    nameless = {f"{kind}: give {line.control} words, a tip or `spoken`" for line in lines if not line.text.strip()}
    spoken = (in_words(text) for text in (title, *(line.whole for line in lines)))
    return nameless | {f"{kind}: a sign is not put into words: {text}" for text in spoken if SIGNS.search(text)}


def notices(game):
    for notice in (_("Speech is off."), _(NO_DISPATCHER), _(NO_VOICE)):
        game.app.toast(notice)
        yield "a notice about speech"


LEGS = (notices,)
