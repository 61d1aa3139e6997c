"""Put off slow work, such as filling a table or importing a search, until it is needed."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class OnDemand(dict[K, V]):
    """This table works out each entry on first use. After that, it costs one dict look-up."""

    def __init__(self, work_out: Callable[[K], V]) -> None:
        self._work_out = work_out

    def __missing__(self, key: K) -> V:
        value = self[key] = self._work_out(key)
        return value


def imported_on_demand(name: str) -> Callable[..., Any]:
    """Stand in for the function or class at "module:name", and import it only when called."""
    return lambda *arguments, **keywords: resolve_name(name)(*arguments, **keywords)
