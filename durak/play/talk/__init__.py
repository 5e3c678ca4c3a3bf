"""What the computer players say: greetings, remarks on the game, and answers to the player."""

from durak.play.talk._speakers import Greeting, Remark, Talk
from durak.play.talk.occasions import BIG_PICK_UP, epaulette_giver

__all__ = ["BIG_PICK_UP", "Greeting", "Remark", "Talk", "epaulette_giver"]
