"""What the site does and does not do with data."""

from dothall.markup import tag
from dothall.words import phrase, say
from dothall_page.screens.screen import Screen
from dothall_page.widgets.controls import page
from dothall_page.widgets.regions import Region

_PARAGRAPHS = (
    phrase("Dot Hall has no accounts, ads, cookies or analytics."),
    phrase(
        "It asks for nothing from anywhere but this site and, for online play, its room server."
    ),
    phrase("Your games, answers and stars stay in this browser. Reset, under More, removes them."),
    phrase(
        "A room keeps made-up names and moves. It is deleted after a day unused, and a class "
        "after 14 days or when it is ended."
    ),
    phrase("Reading aloud uses only the voices that are on this device."),
    phrase("Like any website, the host of this site can see the network address of each visit."),
    phrase(
        "Ariadne’s String is by Gordon Hamilton. Snake is Sid Sackson’s, and Snakes is Ben Orlin’s."
    ),
)


class PrivacyScreen(Screen):
    def view(self) -> Region:
        licences = tag("a", say("Licences"), href="licences.txt", target="_blank", cls="button")
        return page("privacy", say("Privacy"), (tag("p", say(p)) for p in _PARAGRAPHS), licences)
