"""The page's own code draws what shows before Python is ready: see static/first-screen.js."""

import re
from collections.abc import Iterator
from functools import cache

from dothall.core.markup import Markup, join, tag
from dothall.core.words import LANGUAGES, say, use_language
from dothall.registry import FIRST_GAME
from dothall_page.features.play.screens.rules import RulesScreen
from dothall_page.platform.device import blank_device
from dothall_page.platform.history import History
from dothall_page.routing.regions import markup_of
from dothall_page.shell.app import App
from dothall_page.shell.placeholders import ON_ITS_WAY
from dothall_page.state.fetch_failures import FOR_IT, FOR_IT_UNANSWERED, PASS_ON, SENTENCES

# loading.css has the same numbers. The tutorial's own line stands for the chapter on spools.
_CHAPTERS, _FRAMES_EACH = (1, 2, 3), 3
_WORDS = re.compile(r'(?:>|aria-label=")([^<>"]+)')


def each_language() -> Iterator[str]:
    """Yield each language while it is the one in use, and then go back to English."""
    for language in LANGUAGES:
        use_language(language)
        yield language
    use_language("en")


@cache
def templates(language: str) -> Markup:
    parts = {
        "tutorial-screen": _markup(_app_at(f"?lang={language}")),
        "usual-screen": _markup(_app_at(f"?lang={language}&rival=strider")),
        "film-strip": _film(_app_at(f"?lang={language}&screen=rules")),
    }
    use_language("en")
    # Unlike a <template>, a script costs the parser next to nothing unless it is used.
    return join(tag("script", markup, type="text/html", id=name) for name, markup in parts.items())


def translations(language: str) -> dict[str, str]:
    """Map each text of the English templates to its translation, where that is different."""
    pairs = zip(_WORDS.findall(templates("en")), _WORDS.findall(templates(language)), strict=True)
    return {english: other for english, other in pairs if english != other}


def loader_words() -> dict[str, str]:
    return {
        "loading": say("Lighting the torches…"),
        "coming-game": say("Your game is on its way…"),
        "coming-pit": say("Your game is on its way…"),
        "coming-lesson": say("Your lesson is on its way…"),
        "coming-puzzle": say("Your puzzle is on its way…"),
        "coming-room": say("Your room is on its way…"),
        "coming-sheet": say(ON_ITS_WAY),
        "coming-screen": say(ON_ITS_WAY),
        "retry": say("Try again"),
        "sheet": say("Play on paper: a blank sheet"),
        "copy": say("Copy"),
        "pass-on": say(PASS_ON),
        "for-it": say(FOR_IT),
        "for-it-unanswered": say(FOR_IT_UNANSWERED),
        **{kind: say(SENTENCES[kind]) for kind in ("download", "blocked", "replaced")},
        "browser": say(
            "This browser is too old for the game. It needs Safari 16.4, Chrome 112 or Firefox 112."
        ),
        "old-ipad": say(
            "The game needs iPadOS or iOS 16.4 or later. Look for an update in Settings, under "
            "General, then Software Update."
        ),
        "no-wasm": say(
            "The game needs WebAssembly, which is turned off in this browser. On an iPad, Lockdown "
            "Mode does that."
        ),
        "sandbox": say(
            "The game cannot load in this frame. Its host must send the CORS header "
            "Access-Control-Allow-Origin: *."
        ),
        "damaged": say("This file is not whole. Download or copy it again."),
        "start": say("The game could not start on this device."),
    }


def _app_at(query: str) -> App:
    class FixedAddress(History):
        def address(self) -> str:
            return super().address() + query

    app = App(blank_device()._replace(history=FixedAddress()))
    app.start()
    return app


def _markup(app: App) -> Markup:
    return join(map(markup_of, app.view()))


def _film(app: App) -> Markup:
    """Draw the rules as two strips, which the style sheet moves even while Python is busy."""
    rules = app.router.screen
    assert isinstance(rules, RulesScreen)
    pictures, captions = list[Markup](), list[Markup]()
    for chapter in _CHAPTERS:
        demo, frames = FIRST_GAME.demos[chapter], rules.frames_of(chapter)[:-1]
        shown = [frame for frame in frames if not frame.finger][-_FRAMES_EACH:]
        pictures += (markup_of(rules.scene(frame, say(demo.title))[1]) for frame in shown)
        captions.append(tag("li", tag("b", say(demo.title)), " ", tag("span", say(demo.rule))))
    # The board in play has the same ids.
    strip = Markup(re.sub(r' id="\w+"', "", join(pictures)))
    reel = tag("div", tag("div", strip), cls="reel", aria_hidden="true", translate="no")
    return tag("aside", reel, tag("div", tag("ol", captions), cls="captions"), id="film")
