"""How the command fails."""

import os
import sys
from collections.abc import Callable

from dothall import BadCode


class CommandError(Exception):
    """Something the user can put right. It is shown as one line, with no traceback."""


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
