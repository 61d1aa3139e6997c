"""This module writes each page that starts the game, with its style, screens and loader."""

import base64
import hashlib
import json
import re
from collections.abc import Callable
from string import Template
from urllib.parse import quote

from dothall.core.words import phrase, say
from dothall_host.builder import scripts
from dothall_host.builder.blank_sheets import sheet_name
from dothall_host.builder.first_screens import each_language, loader_words, templates, translations
from dothall_host.builder.toolchain import STATIC
from dothall_page.archives import AT_START, WHEN_A_FILE_IS_OPENED, with_needs
from dothall_page.features.sharing.small_package import SITE_BLANK
from dothall_print.paper import LETTER_REGIONS, PAPERS

# PyScript's plug-ins are editors and terminals. It fetches them unless they are turned off for
# MicroPython as well, hence the <mpy-config> in index.html.
_PLUGINS = "codemirror deprecations-manager donkey error py-editor py-game py-terminal"
_SHOW = "dothall.show()"
_INLINE_TYPES = {"woff2": "font/woff2", "png": "image/png", "pdf": "application/pdf"}
_WITH_NO_SITE = {"script-src": "blob:", "font-src": "data:", "img-src": "data:"}
_NO_SCRIPT = phrase(
    "This file needs a browser with JavaScript. An iPad cannot run it from the Files app: ask "
    "your teacher for a link."
)

Listing = dict[str, dict[str, str | int]]


def index_page(files: Listing) -> bytes:
    """Write index.html. `files` gives the path and size of each file under static/, by its name."""
    return _page(
        files,
        loader=scripts.loader_script("from-site.js"),
        address_of=lambda name: str(files[name]["path"]) if name in files else name,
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
        no_script=_in_every_language(phrase("Dot Hall needs JavaScript to be turned on.")),
    )


def one_file_page(files: Listing, inline: dict[str, bytes]) -> bytes:
    """Write the one file, less its parts. `inline` has what is needed before they are unpacked."""
    return _page(
        files,
        loader=scripts.loader_script("from-file.js"),
        address_of=lambda name: _data_address(name, inline[name]),
        sources=_WITH_NO_SITE,
        rooms="",
        interpreter="",
        sheet='download="blank-halls.pdf"',
        no_script=_in_every_language(_NO_SCRIPT),
    )


def _in_every_language(sentence: str) -> str:
    """Where no script runs, as in an iPad's Files app, the reader's language cannot be told."""
    return "\n\n".join(say(sentence) for _ in each_language())


def package_page(files: Listing, inline: dict[str, bytes]) -> bytes:
    """Write the page that a small SCORM package fetches, and then shows as its own."""
    for_lessons = {f"{name}.wasm" for name in with_needs(["lessons"])}
    return _page(
        {name: facts | {"forLessons": name in for_lessons} for name, facts in files.items()},
        loader=scripts.loader_script("from-package.js"),
        # The style sheet is hashed for the policy, so it cannot be given the site's address later.
        address_of=lambda name: (
            SITE_BLANK + name if name.endswith(".pdf") else _data_address(name, inline[name])
        ),
        sources={**_WITH_NO_SITE, "connect-src": SITE_BLANK},
        rooms="",
        interpreter="",
        sheet='target="_blank"',
        no_script="",
    ).replace(b"<title>", b'<meta name="referrer" content="no-referrer">\n<title>', 1)


def _data_address(name: str, content: bytes) -> str:
    kind = _INLINE_TYPES[name.rpartition(".")[2]]
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"


def _page(
    files: Listing,
    loader: str,
    address_of: Callable[[str], str],
    sources: dict[str, str],
    interpreter: str,
    **blanks: str,
) -> bytes:
    style = re.sub(r"static/([\w.-]+)", lambda found: address_of(found[1]), scripts.style_sheet())
    for_sandboxes = scripts.loader_script("sandbox-policy.js")
    own_scripts = " ".join(map(_hash_source, (for_sandboxes, loader, _SHOW)))
    policy = {
        "default-src": "'none'",
        **sources,
        # PyScript does not start with 'wasm-unsafe-eval' alone.
        "script-src": f"{sources['script-src']} 'unsafe-eval' {own_scripts}",
        "style-src": _hash_source(style),
        "base-uri": "'none'",
        "form-action": "'none'",
    }
    rules = "; ".join(map(" ".join, policy.items()))
    written = f'<meta http-equiv="Content-Security-Policy" content="{rules}">'
    if "'self'" in written:
        script = f"<script>{for_sandboxes}</script>"
        written = f"{script}{written}</template>{script}"
    config = {"interpreter": interpreter, "plugins": [f"!{name}" for name in _PLUGINS.split()]}
    page = Template((STATIC / "index.html").read_text("utf-8")).substitute(
        blanks,
        policy=written,
        icon=f"data:image/svg+xml,{quote(_minified('icon.svg'))}",
        style=style,
        art=_minified("art.svg"),
        templates=templates("en"),
        facts=_facts(files, address_of),
        touch_icon=address_of("icon-180.png"),
        config=json.dumps(config),
        loader=loader,
        show=_SHOW,
    )
    return page.encode()


def _facts(files: Listing, address_of: Callable[[str], str]) -> str:
    """Write the JSON that static/page.js reads."""
    languages = {
        language: {
            "words": loader_words(),
            "screens": translations(language),
            "sheets": {paper: address_of(sheet_name(language, paper)) for paper in PAPERS},
        }
        for language in each_language()
    }
    files = {
        name: facts | {"atStart": name in AT_START, "optional": name in WHEN_A_FILE_IS_OPENED}
        for name, facts in files.items()
    }
    facts = {
        "files": files,
        "languages": languages,
        "letterRegions": LETTER_REGIONS.lower().split(),
    }
    return json.dumps(facts, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _minified(name: str) -> str:
    return re.sub(r"<!--.*?-->|\n\s*", "", (STATIC / name).read_text("utf-8"))


def _hash_source(text: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"
