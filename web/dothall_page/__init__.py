"""This package is the page. Only `platform.browser` and the shell's listener touch the DOM.

Importing any part of it declares every feature, so no route, record or archive can be missed.
"""

from dothall_page import feature_list

__all__ = ["feature_list"]
