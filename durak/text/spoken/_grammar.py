"""The names of the cards in each language and case, and the words that call for each case."""

from typing import NamedTuple


class Case(NamedTuple):
    """One grammatical case. It is used where the text before a card ends with the pattern `after`."""

    after: str
    ranks: str  # from two to ace, then the black joker and the red one, with commas between


class Grammar(NamedTuple):
    card: str  # how a rank and a suit are put together
    suits: str  # as a card's name has them, in the order ♠ ♣ ♥ ♦
    suits_alone: str
    conjunction: str
    cases: tuple[Case, ...]  # the first that fits is used, and the last fits everywhere


def _feminine(stems: str, ending: str, rest: str) -> str:
    """List the ranks from two to ten with this ending, and then the rest."""
    return ",".join((*(stem + ending for stem in stems.split()), rest))


_RU = "двойк тройк четвёрк пятёрк шестёрк семёрк восьмёрк девятк десятк"
_UK = "двійк трійк четвірк п’ятірк шістк сімк вісімк дев’ятк десятк"
_DE = "Zwei,Drei,Vier,Fünf,Sechs,Sieben,Acht,Neun,Zehn,Bube,Dame,König,Ass"

GRAMMARS = {
    "en": Grammar(
        "{rank} of {suit}",
        "spades clubs hearts diamonds",
        "spades clubs hearts diamonds",
        "and",
        (Case("", "two,three,four,five,six,seven,eight,nine,ten,jack,queen,king,ace,black joker,red joker"),),
    ),
    "ru": Grammar(
        "{rank} {suit}",
        "пик треф червей бубен",
        "пики трефы черви бубны",
        "и",
        (
            Case(
                r"\b(пару с|дураком с|вместе с|картой,|перед|между)",
                _feminine(_RU, "ой", "валетом,дамой,королём,тузом,чёрным джокером,красным джокером"),
            ),
            Case(
                r"\b(с|из|из-за|от|до|для|после|без|вместо|кроме|против|у|нет|хватит( и)?|старше|младше)",
                _feminine(_RU, "и", "валета,дамы,короля,туза,чёрного джокера,красного джокера"),
            ),
            Case(r"\bк", _feminine(_RU, "е", "валету,даме,королю,тузу,чёрному джокеру,красному джокеру")),
            Case(
                r"\b(на|за|карту,|(?!есть|подходит|выходит|уйдёт|лежит|будет)\w+([её]те?|ите?|[аяу]ют|[йь]те|ть|ав|ли|ил)"
                r"( бы| и| только)?( в отбой)?)",
                _feminine(_RU, "у", "валета,даму,короля,туза,чёрного джокера,красного джокера"),
            ),
            Case("", _feminine(_RU, "а", "валет,дама,король,туз,чёрный джокер,красный джокер")),
        ),
    ),
    "uk": Grammar(
        "{rank} {suit}",
        "пік треф чирв бубон",
        "піки трефи чирви бубни",
        "і",
        (
            Case(
                r"\b(пару з|дурнем з|разом з|картою,|перед|між)",
                _feminine(_UK, "ою", "валетом,дамою,королем,тузом,чорним джокером,червоним джокером"),
            ),
            Case(
                r"\b(з|із|від|до|для|після|без|замість|крім|проти|немає|вистачить( і)?)",
                _feminine(_UK, "и", "валета,дами,короля,туза,чорного джокера,червоного джокера"),
            ),
            Case(
                r"\b(на|за|через|карту,|підкинуто|(?!підходить|виходить|лежить|буде)\w+(є|[еєи]те|[йі]те|іть|ють|ти|вши|ли|ув|ере|аде)"
                r"( би?| й| і| лише)?( у відбій)?)",
                _feminine(_UK, "у", "валета,даму,короля,туза,чорного джокера,червоного джокера"),
            ),
            Case("", _feminine(_UK, "а", "валет,дама,король,туз,чорний джокер,червоний джокер")),
        ),
    ),
    # Card players name a card without an article, so only the jokers are declined.
    "de": Grammar(
        "{suit}-{rank}",
        "Pik Kreuz Herz Karo",
        "Pik Kreuz Herz Karo",
        "und",
        (
            Case(r"\b(mit|von|zu|nach|an|bei|bleibst auf)", f"{_DE},dem schwarzen Joker,dem roten Joker"),
            Case(
                r"\b(auf|für|ohne|um|du|er|dich|dir|aber|auch|schlag|spiel|(?!ist)\w+t)",
                f"{_DE},den schwarzen Joker,den roten Joker",
            ),
            Case("", f"{_DE},der schwarze Joker,der rote Joker"),
        ),
    ),
}
