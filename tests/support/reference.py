"""Expected values, and the random games that many tests share."""

import json
import random
from pathlib import Path

import dothall

REFERENCE = json.loads(Path(__file__).with_name("reference.json").read_text())


def random_game(code, seed):
    """Every position of a game played at random from `code` to its end."""
    chance = random.Random(seed)
    positions = [dothall.load(code)]
    while moves := positions[-1].legal_moves():
        positions.append(positions[-1].play(chance.choice(moves)))
    return positions
