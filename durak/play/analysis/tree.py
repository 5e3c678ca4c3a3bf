"""A game and its variations, as a tree of moves."""

from collections.abc import Iterable, Iterator

from durak.engine import Move
from durak.storage.variations import Variation


class Node:
    """The position after a move. The first of its `children` continues its line, and the others begin variations.

    The root is the start, and has no move. Whatever follows the game's last move is a variation too.
    """

    def __init__(self, parent: "Node | None" = None, move: Move | None = None, *, in_game: bool = True) -> None:
        self.parent, self.in_game = parent, in_game
        self.moves: tuple[Move, ...] = (*parent.moves, move) if parent and move else ()  # from the start
        self.children: list[Node] = []

    @property
    def move(self) -> Move:
        return self.moves[-1]

    @property
    def next(self) -> "Node | None":
        """The child that continues this line."""
        return next((child for child in self.children[:1] if child.in_game == self.in_game), None)

    @property
    def variations(self) -> list["Node"]:
        """The children that begin variations."""
        return self.children[self.next is not None :]

    @property
    def variation_start(self) -> "Node | None":
        """The first node of the innermost variation that holds this one, or None in the game itself."""
        if self.in_game:
            return None
        node = self
        while node.parent and node.parent.next is node:
            node = node.parent
        return node

    def line(self) -> list["Node"]:
        """Return this node and those that continue its line."""
        nodes = [self]
        while following := nodes[-1].next:
            nodes.append(following)
        return nodes

    def path(self) -> list["Node"]:
        """Return the nodes from the root to this one, so that the one at index `n` is reached by `n` moves."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def walk(self) -> Iterator["Node"]:
        """Yield this node and all below it, each line before its variations."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def add(self, moves: Iterable[Move], *, in_game: bool = False) -> "Node":
        """Return the node that these moves lead to, and add those on the way that are not there yet."""
        node = self
        for move in moves:
            child = next((child for child in node.children if child.move == move), None)
            if child is None:
                node.children.append(child := Node(node, move, in_game=in_game))
            node = child
        return node

    def remove(self) -> None:
        """Take this node and all below it out of the tree."""
        assert self.parent
        self.parent.children.remove(self)


def variation_starts(first: Node) -> Iterator[Node]:
    """Yield the first node of each variation that branches off this line, each followed by those inside it."""
    for node in first.line():
        for start in node.variations:
            yield start
            yield from variation_starts(start)


def stored_variations(root: Node) -> list[Variation]:
    """List the ends of the tree in an order in which `Node.add` builds the same tree again."""
    return [
        Variation(after, tuple(map(str, node.moves[after:])))
        for after, branch in enumerate(root.line())
        for start in branch.variations
        for node in start.walk()
        if not node.children
    ]
