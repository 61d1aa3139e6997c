"""The game is packaged as a site, or as one file that may hold a lesson."""

from typing import NamedTuple


class Packaging(NamedTuple):
    one_file: bool = False
    #: The file's links lead to this site, if one is given.
    site: str = ""
    #: The file opens with this query and fragment.
    start: str = ""
    #: Whether it is in a SCORM package, and so looks for a learning platform.
    scorm: bool = False
