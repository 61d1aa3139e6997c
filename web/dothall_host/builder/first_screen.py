"""index.html: the first screen, drawn by the page's own code, so that it shows before Python."""

import base64
import hashlib
import json
import re
from collections.abc import Callable
from string import Template
from urllib.parse import quote

from dothall.words import LANGUAGES, phrase, say, use_language
from dothall_host.builder import scripts
from dothall_host.builder.toolchain import STATIC
from dothall_page.platform.device import blank_device
from dothall_page.platform.history import History
from dothall_page.shell.app import App
from dothall_page.widgets.regions import markup_of

# PyScript's plug-ins are editors and terminals. It fetches them unless they are turned off for
# MicroPython as well, hence the <mpy-config> in index.html.
_PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"
_INLINE_TYPES = {"woff2": "font/woff2", "png": "image/png", "pdf": "application/pdf"}
_NO_SCRIPT = phrase(
    "This file needs a browser with JavaScript. An iPad cannot run it from the Files app: ask "
    "your teacher for a link."
)

Listing = dict[str, dict[str, str | int]]


def index_page(files: Listing) -> bytes:
    """`files` gives the path and size of each file under static/, by its plain name."""
    return _page(
        files,
        loader=scripts.loader_script("from-site.js"),
        address_of=lambda name: str(files[name]["path"]),
        sources={
            "script-src": "'self'",
            "connect-src": "'self'",
            "font-src": "'self'",
            "img-src": "'self' data:",
            "manifest-src": "'self'",
            "worker-src": "'self'",
        },
        rooms=".",
        interpreter=f"./{files['runtime.js']['path']}",
        sheet='href="blank-halls.pdf" target="_blank"',
        no_script="Dot Hall needs JavaScript to be turned on.",
    )


def one_file_page(files: Listing, inline: dict[str, bytes]) -> bytes:
    """The one file, less its parts. What is needed before they are unpacked is `inline`."""

    def address_of(name: str) -> str:
        content = base64.b64encode(inline[name]).decode()
        return f"data:{_INLINE_TYPES[name.rpartition('.')[2]]};base64,{content}"

    # The preview in an iPad's Files app runs no script, so it cannot tell the reader's language.
    no_script = "\n\n".join(_in_every_language(_NO_SCRIPT).values())
    return _page(
        files,
        loader=scripts.loader_script("from-file.js"),
        address_of=address_of,
        sources={"script-src": "blob:", "font-src": "data:", "img-src": "data:"},
        rooms="",
        interpreter="",
        sheet=f'href="{address_of("blank-halls.pdf")}" download="blank-halls.pdf"',
        no_script=no_script,
    )


def _page(
    files: Listing,
    loader: str,
    address_of: Callable[[str], str],
    sources: dict[str, str],
    interpreter: str,
    **blanks: str,
) -> bytes:
    style = re.sub(r"static/([\w.-]+)", lambda found: address_of(found[1]), scripts.style_sheet())
    policy = {
        "default-src": "'none'",
        **sources,
        # PyScript does not start with 'wasm-unsafe-eval' alone.
        "script-src": f"{sources['script-src']} 'unsafe-eval' {_hash_source(loader)}",
        "style-src": _hash_source(style),
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    config = {"interpreter": interpreter, "plugins": [f"!{name}" for name in _PLUGINS.split()]}
    page = Template((STATIC / "index.html").read_text("utf-8")).substitute(
        blanks,
        policy="; ".join(map(" ".join, policy.items())),
        icon=f"data:image/svg+xml,{quote(_squeezed('icon.svg'))}",
        style=style,
        art=_squeezed("art.svg"),
        screen=_screen_at(""),
        usual_screen=_screen_at("?rival=strider"),
        files=json.dumps(files),
        words=json.dumps(_loader_words(), ensure_ascii=False),
        touch_icon=address_of("icon-180.png"),
        config=json.dumps(config),
        loader=loader,
    )
    return page.encode()


def _screen_at(query: str) -> str:
    class Link(History):
        def address(self) -> str:
            return super().address() + query

    app = App(blank_device()._replace(history=Link()))
    app.start()
    return "".join(map(markup_of, app.view()))


def _in_every_language(sentence: str) -> dict[str, str]:
    said = {}
    for language in LANGUAGES:
        use_language(language)
        said[language] = say(sentence)
    use_language("en")
    return said


def _loader_words() -> dict[str, dict[str, str]]:
    words = {}
    for language in reversed(LANGUAGES):
        use_language(language)
        words[language] = {
            "loading": say("Lighting the torches…"),
            "retry": say("Try again"),
            "sheet": say("Play on paper: a blank sheet"),
            "download": say("Part of the game did not arrive. Check the Wi-Fi, then try again."),
            "browser": say(
                "This browser cannot run the game. It needs WebAssembly, and Safari 16.4, Chrome "
                "112 or Firefox 112."
            ),
            "sandbox": say(
                "The game cannot load in this frame. Its host must send the CORS header "
                "Access-Control-Allow-Origin: *."
            ),
            "damaged": say("This file is not whole. Download or copy it again."),
            "start": say("The game could not start on this device."),
        }
    return words


def _squeezed(name: str) -> str:
    return re.sub(r"<!--.*?-->|\n\s*", "", (STATIC / name).read_text("utf-8"))


def _hash_source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
