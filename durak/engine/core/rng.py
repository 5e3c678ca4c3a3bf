"""A random number generator (SplitMix64) whose seeds mean the same on every machine and in every release."""

_WORD = (1 << 64) - 1
_STEP = 0x9E3779B97F4A7C15
_FIRST_MIX = 0xBF58476D1CE4E5B9
_SECOND_MIX = 0x94D049BB133111EB


class Rng:
    def __init__(self, seed: int) -> None:
        self.state = seed & 0xFFFFFFFFFFFFFFFF

    def next_u64(self) -> int:
        self.state = (self.state + _STEP) & _WORD
        mixed = ((self.state ^ (self.state >> 30)) * _FIRST_MIX) & _WORD
        mixed = ((mixed ^ (mixed >> 27)) * _SECOND_MIX) & _WORD
        return mixed ^ (mixed >> 31)

    def below(self, bound: int) -> int:
        return self.next_u64() % bound

    def uniform(self) -> float:
        """Returns a uniform number in [0, 1)."""
        return (self.next_u64() >> 11) / 9007199254740992.0
