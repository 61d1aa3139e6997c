"""The command reports errors and warnings as single lines on standard error."""

import os
import sys
from collections.abc import Callable

from dothall import BadCode
from dothall.core.links import read_link


class CommandError(Exception):
    """The user can put this error right, so it is shown as one line with no traceback."""


def warn(message: str) -> None:
    print(f"Warning: {message}", file=sys.stderr)


def warn_if_local(site: str) -> None:
    """Warn the user if `--site` is an address that no tablet can reach."""
    if read_link(site).local:
        warn(
            "only this computer can open its links and QR codes. Give --site an address that "
            "`dothall serve --host 0.0.0.0` prints, or a public one."
        )


def exit_code_of(run: Callable[[], None]) -> int:
    try:
        run()
        sys.stdout.flush()
    except (BadCode, CommandError) as error:
        complaint = str(error)
    except MemoryError:
        # There is room to print only once the error, which holds all that was in use, is gone.
        complaint = "Out of memory. Try a smaller board or, with `solve`, a budget of --nodes."
    except BrokenPipeError:
        # The reader, such as `head`, has all that it wants. Python would flush again as it ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    else:
        return 0
    print(f"dothall: {complaint}", file=sys.stderr)
    return 1
