"""Dot Hall's games as immutable positions. The names exported here are the public interface."""

from dothall.codes import load
from dothall.doors import load_pit, solve
from dothall.errors import BadCode, IllegalMove, Unsolved
from dothall.registry import rival

__all__ = ["BadCode", "IllegalMove", "Unsolved", "load", "load_pit", "rival", "solve"]
