"""Rising epaulettes: the rank that each seat is to be given, carried from one game of an evening to the next."""

from durak.engine import Game, Rules


def ranks_after(game: Game, rules: Rules) -> tuple[int, ...]:
    """Return the ranks to be given in the same people's next game, under `rules`.

    A resigned game changes no rank; another deck begins anew.
    """
    old = game.rules
    if not rules.rising_epaulettes or (old.deck, old.players, old.teams) != (rules.deck, rules.players, rules.teams):
        return ()
    return game.result.next_epaulette_ranks if game.result else game.start.epaulette_ranks


def worn_rank(rules: Rules, next_rank: int) -> int | None:
    """Return the rank on the shoulders of a seat that is to be given `next_rank`."""
    return next_rank - 1 if next_rank > rules.lowest_rank else None


def ranks_worn_after(game: Game) -> tuple[int | None, ...]:
    """Return the rank that each seat wears after a finished game with rising epaulettes."""
    assert game.result
    risen = game.result.durak if game.result.epaulettes else ()
    return tuple(worn_rank(game.rules, rank + (seat in risen)) for seat, rank in enumerate(game.epaulette_ranks))
