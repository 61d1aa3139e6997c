from dothall.core.markup import tag
from dothall.core.words import phrase, say
from dothall_page.features.learners.routes import PrivacyRoute
from dothall_page.routing import Region, Screen, screen_for
from dothall_page.widgets.controls import page

_PARAGRAPHS = (
    phrase("Dot Hall has no accounts, ads, cookies or analytics."),
    phrase(
        "It asks for nothing from anywhere but this site and, for online play, its room server."
    ),
    phrase(
        "Outside a class, your games, answers and stars stay in this browser. Reset, under More, "
        "removes yours."
    ),
    phrase(
        "A room keeps made-up names and moves. It is deleted after a day unused, and a class "
        "that has only played games after 14 days."
    ),
    phrase(
        "A class with a list or lessons also keeps each pupil’s answers, any help that they were "
        "given, and the words of the lessons that were set. It is deleted after 400 days unused, "
        "or 30 days after it is ended. Its teacher can erase it, or one pupil, at once."
    ),
    phrase("Those days are counted while the server is running. Its backups may last a week more."),
    phrase(
        "Pupils’ real names are sent to no server. They stay in the teacher’s browser, after the "
        "# in her private link, and in any file that she saves."
    ),
    phrase("A hand-in code holds answers and no name. It goes only where the pupil pastes it."),
    phrase("In a SCORM package, your school’s platform is given your answers and marks."),
    phrase(
        "The buttons for Google Classroom and Teams are plain links. Those sites hear nothing "
        "until one is followed, and then get the link that is being shared."
    ),
    phrase("Reading aloud uses only the voices that are on this device."),
    phrase("Like any website, the host of this site can see the network address of each visit."),
    phrase(
        "Ariadne’s String is by Gordon Hamilton. Snake is Sid Sackson’s, and Snakes is Ben Orlin’s."
    ),
)


@screen_for(PrivacyRoute)
class PrivacyScreen(Screen):
    def view(self) -> Region:
        licences = tag("a", say("Licences"), href="licences.txt", target="_blank", cls="button")
        return page("privacy", say("Privacy"), (tag("p", say(p)) for p in _PARAGRAPHS), licences)
