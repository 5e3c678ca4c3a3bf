"""What becomes of each character once Olga is beaten."""

from durak.text import N_

# By place, from left to right at its table.
EPILOGUES = {
    "courtyard": {
        "misha": N_("Tells the whole courtyard that he taught you everything. He has even kept a trump, once."),
        "vera": N_("Has moved her knitting to make room. That end of the bench is yours now."),
        "lyuba": N_("Has passed her exam. She was frightened of every question, and took them all."),
    },
    "dacha": {
        "katya": N_("Has made two jars of jam for you. One would have looked lonely."),
        "boris": N_("Took off his fur hat when he heard the news. Nobody had seen that before."),
        "stepan": N_("Has named a new apple after you, and throws in a bagful with every letter."),
    },
    "train": {
        "timur": N_("Has written a song about your last game. The whole carriage knows the chorus."),
        "zoya": N_("Keeps the best berth free for you. She will still want to see your ticket."),
    },
    "harbour": {
        "grisha": N_("Tells your story in every port. For once it is true, and nobody believes him."),
        "rita": N_("Has hung your portrait over the counter. Your tea is on the house, for good."),
    },
    "club": {
        "pavel": N_("Is writing a theory of your victory. He is on the third volume."),
        "nina": N_("Has audited every move of the match, and found nothing wrong."),
        "olga": N_("Wore the cap all evening, like a crown. Then she cut the deck and asked: “Tomorrow?”"),
        "arkady": N_("Led the applause, and took a small bow himself."),
    },
}
