"""Dice, both games and the console language. No files, no clock, no screen."""

from engine.released.hook import install

__version__ = "1.1.0"

install(__name__)
