"""Dot Hall models its games as immutable positions. These names are its public interface."""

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
