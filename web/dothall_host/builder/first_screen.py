"""index.html: the first screen, drawn by the page's own code, so that it shows before Python."""

import base64
import hashlib
import json
import re
from string import Template
from urllib.parse import quote

from dothall.words import LANGUAGES, say, use_language
from dothall_host.builder import scripts
from dothall_host.builder.toolchain import STATIC
from dothall_page.platform.device import blank_device
from dothall_page.platform.history import History
from dothall_page.shell.app import App
from dothall_page.widgets.regions import markup_of

# PyScript's plug-ins are editors and terminals. It fetches them unless they are turned off for
# MicroPython as well, hence the <mpy-config> in index.html.
_PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"


def index_page(files: dict[str, dict[str, str | int]]) -> bytes:
    """`files` gives the path and size of each file under static/, by its plain name."""
    style = re.sub(r"static/([\w.-]+)", lambda m: str(files[m[1]]["path"]), scripts.style_sheet())
    loader = scripts.loader_script()
    policy = (
        "default-src 'none'",
        # PyScript does not start with 'wasm-unsafe-eval' alone.
        f"script-src 'self' 'unsafe-eval' {_hash_source(loader)}",
        f"style-src {_hash_source(style)}",
        "connect-src 'self'",
        "font-src 'self'",
        "img-src 'self' data:",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
    )
    config = {
        "interpreter": f"./{files['runtime.js']['path']}",
        "plugins": [f"!{name}" for name in _PLUGINS.split()],
    }
    page = Template((STATIC / "index.html").read_text("utf-8")).substitute(
        policy="; ".join(policy),
        icon=f"data:image/svg+xml,{quote(_squeezed('icon.svg'))}",
        style=style,
        art=_squeezed("art.svg"),
        screen=_screen_at(""),
        usual_screen=_screen_at("?rival=strider"),
        files=json.dumps(files),
        words=json.dumps(_loader_words(), ensure_ascii=False),
        touch_icon=files["icon-180.png"]["path"],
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
            "start": say("The game could not start on this device."),
        }
    return words


def _squeezed(name: str) -> str:
    return re.sub(r"<!--.*?-->|\n\s*", "", (STATIC / name).read_text("utf-8"))


def _hash_source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
