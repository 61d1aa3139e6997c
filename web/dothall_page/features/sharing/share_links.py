"""These are plain links to other sites' own pages for sharing. None of their script is loaded."""

from urllib.parse import quote

from dothall.core.markup import Markup, tag
from dothall.core.words import say

_PAGES = {
    "Google Classroom": "https://classroom.google.com/share?url={link}&title={title}",
    "Microsoft Teams": "https://teams.microsoft.com/share?href={link}&msgText={title}",
}


def share_links(link: str, title: str) -> Markup:
    words = {"link": quote(link, safe=""), "title": quote(title, safe="", errors="replace")}
    links = (
        tag(
            "a",
            say("Share to {site}", site=site),
            href=page.format(**words),
            target="_blank",
            rel="noopener noreferrer",
            cls="button",
        )
        for site, page in _PAGES.items()
    )
    return tag("div", links, cls="choices")
