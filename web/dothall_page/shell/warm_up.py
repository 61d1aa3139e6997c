"""This work is done before the snapshot of memory is taken, so that later visits skip it.

Nothing here may touch JavaScript, or anything of the child's.
"""

import sys
from importlib import import_module

from dothall_page.feature_list import HomeRoute
from dothall_page.platform.device import blank_device
from dothall_page.shell import early_taps  # noqa: F401
from dothall_page.shell.app import App

# A first screen compiles patterns and fills caches, which the real one then finds ready.
App(blank_device()).start()
import_module(HomeRoute().screen_module)


def files_imported() -> str:
    """List the files imported so far, one on each line. A snapshot no longer needs them."""
    return "\n".join(
        vars(module).get("__file__") or ""
        for module in sys.modules.values()
        if type(module) is type(sys)
    )
