"""This hook builds the site with each wheel, so that the wheel needs no Node and no network."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path[:0] = [str(Path(self.root, folder)) for folder in ("game", "print", "web")]
        from dothall_host.builder.site import main

        main()
