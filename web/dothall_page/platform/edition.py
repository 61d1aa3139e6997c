"""Which form the game has come in: a site, or one file that may hold a lesson."""

from typing import NamedTuple


class Edition(NamedTuple):
    one_file: bool = False
    #: A site that the file's links can lead to.
    site: str = ""
    #: The query and fragment that it opens with.
    start: str = ""
    #: It is in a SCORM package, and looks for a learning platform.
    scorm: bool = False
