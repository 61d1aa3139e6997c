"""Find the files that belong to a kind of question or task, by the kind's name."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Made = TypeVar("Made")


def kind_named(package: str, name: str, ending: str) -> Any:
    """Import a kind's class. The task `my-kind` is `MyKindTask`, in the file `my_kind.py`."""
    module = import_module(f"{package}.{name.replace('-', '_')}")
    return getattr(module, name.title().replace("-", "") + ending)


class KindFiles(Generic[T]):
    """This holds what the page or paper has for each kind, such as its screen.

    A kind's file in `package` has the name of its file in the engine, and is imported on first
    use. A kind that registers nothing gets whatever its superclass has.
    """

    def __init__(self, package: str) -> None:
        self._package, self._makers = package, dict[type, Callable[..., Any]]()

    def register(self, kind: type) -> Callable[[Made], Made]:
        """Return a decorator that marks a class or function as this kind's."""

        def keep(maker: Any) -> Any:
            self._makers[kind] = maker
            return maker

        return keep

    def maker_for(self, thing: object) -> Callable[..., T]:
        for kind in type(thing).__mro__:
            module = f"{self._package}.{kind.__module__.rpartition('.')[2]}"
            try:
                import_module(module)
            except ModuleNotFoundError as error:
                if error.name != module:
                    raise
            if kind in self._makers:
                return self._makers[kind]
        raise LookupError(f"{type(thing).__name__} needs a file of its own in {self._package}.")
