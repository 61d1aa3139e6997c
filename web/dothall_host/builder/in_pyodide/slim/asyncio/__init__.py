"""This stands in for asyncio, with only the futures that Pyodide makes of JavaScript's promises."""

import sys

# These are imported for a few constants, which only event loops other than Pyodide's use.
_UNUSED = {
    "logging": {"DEBUG": 10, "getLogger": lambda name: None},
    "signal": {},
    "socket": {"AF_UNSPEC": 0, "AI_PASSIVE": 1},
    "subprocess": {"PIPE": -1},
}
for _name, _constants in _UNUSED.items():
    sys.modules[_name] = type(sys)(_name)
    vars(sys.modules[_name]).update(_constants)

from . import events
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .tasks import *

for _name in _UNUSED:
    del sys.modules[_name]

DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy


def run(main):
    raise NotImplementedError("This build has no asyncio.run: see builder/in_pyodide/slim.")
