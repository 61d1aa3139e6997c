"""Dot Hall's games as immutable positions. The names exported here are the public interface."""

from dothall.api import load_pit, load_roster, solve
from dothall.codes import load
from dothall.core.errors import BadCode, IllegalMove, Unsolved
from dothall.registry import rival

__all__ = [
    "BadCode",
    "IllegalMove",
    "Unsolved",
    "load",
    "load_pit",
    "load_roster",
    "rival",
    "solve",
]
