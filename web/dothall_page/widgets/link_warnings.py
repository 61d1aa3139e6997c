"""These warnings say when a link will not work where it is meant to."""

from dothall.core.links import read_link
from dothall.core.markup import Markup, tag
from dothall.core.words import phrase, say


def local_warning(link: str) -> Markup | None:
    if not read_link(link).local:
        return None
    words = say(
        "Only this computer can open these links and QR codes. For tablets, start Dot Hall with "
        "this, and open the address that it prints:"
    )
    command = tag("code", "dothall serve --host 0.0.0.0")
    return tag("p", tag("span", words, " ", command), cls="prompt warning")


def frame_warning(link: str) -> Markup | None:
    if read_link(link).secure:
        return None
    words = say(
        "This address has no HTTPS, so most school sites will block it in a frame. Share the "
        "link, or put the one file on your site."
    )
    return tag("p", words, cls="prompt warning")


def no_link() -> Markup:
    words = say("This copy of Dot Hall is a file, so it has no link. Pass on the file itself.")
    return tag("p", words, cls="prompt")


FOR_IPADS = phrase(
    "For iPads, put the one file on your school’s platform or website, and give them its link."
)
