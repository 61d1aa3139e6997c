"""Several features use these kinds of record. A feature declares its own in its `records.py`.

They are all in the first download, so that a file or a reset can never miss one. So a reader here
checks only a value's shape. Whether a game's moves are legal, say, is checked when it is shown.
"""

from dothall_page.state.records import device, learner, teacher

__all__ = ["device", "learner", "teacher"]
