"""Short codes that players send to each other, such as `DURAK-SMAQ-...`.

A code is the prefix, and then in base 32 a payload as MessagePack with its CRC-32. This never changes.
"""

from durak.play.codes._codec import CodeError, Payload, Problem, decode, encode

__all__ = ["CodeError", "Payload", "Problem", "decode", "encode"]
