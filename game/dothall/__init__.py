"""Dot Hall's games as immutable positions. The names exported here are the public interface."""

from dothall.codes import load
from dothall.errors import BadCode, IllegalMove, Unsolved
from dothall.registry import rival
from dothall.solving import solve

__all__ = ["BadCode", "IllegalMove", "Unsolved", "load", "rival", "solve"]
