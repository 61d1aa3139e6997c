"""This widget says why something could not be fetched, with a line for the school's IT staff."""

from dothall.core.markup import Markup, join, tag
from dothall.core.words import say
from dothall_page.platform.downloads import FetchFailure
from dothall_page.state.fetch_failures import PASS_ON, line_for_it, sentence_for
from dothall_page.widgets.fields import copy_field


def failure_message(trouble: FetchFailure | None) -> Markup:
    if not trouble:
        return Markup()
    line = line_for_it(trouble)
    for_it = copy_field(say(PASS_ON), "line-for-it", line) if line else None
    return join(tag("p", sentence_for(trouble), role="alert"), for_it)
