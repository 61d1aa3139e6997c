"""Empties the project's caches, for a test or a benchmark that must start from nothing."""

import sys

from dothall.core.cache import Cache


def forget() -> None:
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("dothall") else ():
            if isinstance(value, Cache):
                value.keep(None, None, sys.maxsize)  # Nothing fits beside this, so all is dropped.
            elif hasattr(value, "cache_clear"):
                value.cache_clear()
