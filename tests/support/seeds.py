"""How many seeds the slow properties try."""

import os

import pytest


def with_seeds(count):
    """CI sets ALL_SEEDS and tries every one. A run by hand tries the first half."""
    if not os.environ.get("ALL_SEEDS"):
        count //= 2
    return pytest.mark.parametrize("seed", range(count))
