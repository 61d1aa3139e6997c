"""A feature declares itself with a `Feature`, and `feature_list.py` lists them all."""

import os
from collections.abc import Callable, Mapping
from importlib import import_module

from dothall.core.links import Link
from dothall_page.archives import Archive, add_to_archive
from dothall_page.routing.route import SCREEN_MODULES, Route
from dothall_page.routing.shared_state import Hooks

# These modules of a feature are always in the first download.
_NEEDED_AT_THE_START = "__init__", "declaration", "hooks", "records", "routes", "screens.__init__"


class Feature:
    def __init__(
        self,
        declaration: str,
        downloads: Mapping[str, Archive] | None = None,
        read_link: Callable[[Link], Route | None] | None = None,
        hooks: type[Hooks] | None = None,
    ) -> None:
        """Declare the feature in the package of the module called `declaration`.

        Its routes, records and screens are found by their files' names. `downloads` says which of
        its modules are fetched later, and in which archives: "." stands for the whole package, and
        ".name" for a module in it. `read_link` reads any addresses that have no `?screen=`.
        """
        self.package, self.read_link, self.hooks = declaration.rpartition(".")[0], read_link, hooks
        (self.folder,) = import_module(self.package).__path__
        for name in _modules_in(self.folder) & {"routes", "records"}:
            import_module(f"{self.package}.{name}")
        for name in _modules_in(f"{self.folder}/screens"):
            SCREEN_MODULES[name.replace("_", "-")] = f"{self.package}.screens.{name}"
        at_the_start = Archive(tuple(f".{name}" for name in _NEEDED_AT_THE_START))
        for name, (holds, needs) in (("page", at_the_start), *(downloads or {}).items()):
            modules = (
                f"{self.package}{one}".rstrip(".") if one[0] == "." else one for one in holds
            )
            add_to_archive(name, modules, needs)


def _modules_in(folder: str) -> set[str]:
    """List a folder's modules. The builder leaves an empty file for a screen that comes later."""
    # The page's standard library has no pathlib.
    return {file.partition(".")[0] for file in os.listdir(folder) if file[0].isalpha()}  # noqa: PTH208
