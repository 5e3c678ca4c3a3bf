"""Our own generator (SplitMix64), so that a seed means the same on every machine and in every release."""

_WORD = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7C15
_FIRST_MIX = 0xBF58476D1CE4E5B9
_SECOND_MIX = 0x94D049BB133111EB


class Chance:
    def __init__(self, seed: int) -> None:
        self.state = seed & 0xFFFFFFFFFFFFFFFF

    def word(self) -> int:
        self.state = (self.state + _STEP) & _WORD
        mixed = ((self.state ^ (self.state >> 30)) * _FIRST_MIX) & _WORD
        mixed = ((mixed ^ (mixed >> 27)) * _SECOND_MIX) & _WORD
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        return self.word() % bound

    def fraction(self) -> float:
        """Even over [0, 1)."""
        return (self.word() >> 11) / 9007199254740992.0
