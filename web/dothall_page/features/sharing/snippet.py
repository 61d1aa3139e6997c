"""The snippet is the frame that puts the game in another site's page."""

from dothall.core.markup import Markup, tag

WIDTH, HEIGHT = 700, 560


def snippet(link: str, width: int = WIDTH, height: int = HEIGHT) -> Markup:
    return tag(
        "iframe",
        src=link,
        title="Dot Hall",
        width=width,
        height=height,
        allow="fullscreen",
        style="border:0;max-width:100%",
    )
