"""Dot Hall's games as immutable positions. The names exported here are the public interface."""

from dothall.codes import load
from dothall.errors import BadCode, IllegalMove
from dothall.registry import rival

__all__ = ["BadCode", "IllegalMove", "load", "rival"]
