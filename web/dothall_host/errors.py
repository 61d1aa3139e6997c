"""How the command fails."""

import sys
from collections.abc import Callable

from dothall import BadCode


class CommandError(Exception):
    """Something the user can put right. It is shown as one line, with no traceback."""


def exit_code_of(run: Callable[[], None]) -> int:
    try:
        run()
    except (BadCode, CommandError) as error:
        complaint = str(error)
    except MemoryError:
        # There is room to print only once the error, which holds all that was in use, is gone.
        complaint = "Out of memory. Try a smaller board or, with `solve`, a budget of --nodes."
    except KeyboardInterrupt:
        return 130
    else:
        return 0
    print(f"dothall: {complaint}", file=sys.stderr)
    return 1
