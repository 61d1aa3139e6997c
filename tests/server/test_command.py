"""The `dothall` command and its server."""

import gzip
import html
import json
import re
import socket
import zipfile
from itertools import pairwise
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest

from dothall_host.cli import main
from dothall_host.static_site import INVENTORY, SITE
from e2e.support.launch import serving


@pytest.fixture(scope="module")
def get():
    with serving() as site:

        def get(path, **headers):
            with urlopen(Request(site + path, headers=headers)) as response:
                return response.headers, response.read()

        get.site = site
        yield get


@pytest.mark.parametrize(
    ("accepted", "sent", "suffix"),
    [("gzip, br", "br", ".br"), ("br;q=0, gzip;q=0.5", "gzip", ".gz"), ("identity", None, "")],
)
def test_files_are_served_precompressed(get, accepted, sent, suffix):
    path = re.search(r"static/python\.\w+\.wasm", get("")[1].decode())[0]
    headers, content = get(path, **{"Accept-Encoding": accepted})
    assert headers["Content-Encoding"] == sent
    assert headers["Content-Type"] == "application/wasm"
    assert "immutable" in headers["Cache-Control"]
    assert content == (SITE / (path + suffix)).read_bytes()


def test_the_first_screen_is_drawn_without_python(get):
    headers, page = get("")
    tutorial = re.search(rb'id="tutorial-screen".*?</script>', page, re.DOTALL)[0]
    assert tutorial.count(b"data-point=") == 25
    assert headers["Cache-Control"] == "no-cache"


def test_the_page_is_packed_and_is_not_sent_twice(get):
    headers, packed = get("", **{"Accept-Encoding": "gzip, br"})
    assert gzip.decompress(packed) == get("index.html")[1]
    with pytest.raises(HTTPError, match="304"):
        get("", **{"Accept-Encoding": "gzip", "If-None-Match": headers["ETag"]})


def test_a_link_leads_by_oembed_to_its_own_frame(get):
    page = get("?lesson=longer&for=pupils")[1].decode()
    found = re.search(
        r'type="application/json\+oembed" href="([^"]+)"', page.partition("</head>")[0]
    )
    answer = json.loads(get(html.unescape(found[1]).removeprefix(get.site) + "&maxwidth=500")[1])
    assert (answer["type"], answer["width"], answer["height"]) == ("rich", 500, 560)
    assert f'src="{get.site}?lesson=longer&amp;for=pupils"' in answer["html"]


def test_nothing_that_is_asked_for_becomes_markup(get):
    asked = urlencode({"url": f'{get.site}?a="><b>#"><script>alert(1)</script>', "maxwidth": "x"})
    assert re.findall(r"<\w+", json.loads(get(f"oembed?{asked}")[1])["html"]) == ["<iframe"]
    assert b"oembed" not in get("", Host='a"; script-src *')[1]


@pytest.mark.parametrize(
    ("asked", "status"),
    [
        ({}, "404"),
        ({"url": "https://example.org/"}, "404"),
        ({"url": "{site}health"}, "404"),
        ({"url": "{site}", "format": "xml"}, "501"),
        ({"url": "{site}?room=CDGHJM#teacher=" + "0" * 32}, "401"),
    ],
)
def test_oembed_refuses_what_is_not_a_game_for_pupils(get, asked, status):
    with pytest.raises(HTTPError, match=status):
        get("oembed?" + urlencode({k: v.format(site=get.site) for k, v in asked.items()}))


def test_licences_ship_with_the_site(get):
    text = get("licences.txt")[1].decode()
    for name in "Mozilla Public License", "PYTHON SOFTWARE", "@pyscript/core", "pydyf", "nunito":
        assert name in text
    pieces = text.split("=" * 78)
    notices = {title.split(",")[0].strip(): body for title, body in pairwise(pieces[1:])}
    for name in "Zstandard", "mpdecimal", "Expat", "libffi", "error-stack-parser and stackframe":
        assert ("Copyright" in notices[name], "AS IS" in notices[name]) == (True, True)
    assert "Mozilla Public License" in notices["hiwire"]


def test_build_replaces_its_own_files_and_no_others(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", str(tmp_path)]) == 1
    assert "would be lost" in capsys.readouterr().err
    (tmp_path / "index.html").rename(tmp_path / "notes.html")
    (tmp_path / "stale.js").write_text("")
    (tmp_path / INVENTORY).write_text("stale.js")
    assert main(["build", str(tmp_path)]) == 0
    assert (tmp_path / "notes.html").read_text() == "mine"
    assert not (tmp_path / "stale.js").exists()


def test_a_busy_port_gets_one_clear_line(capsys):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        assert main(["serve", "--port", str(busy.getsockname()[1])]) == 1
    assert capsys.readouterr().err.count("\n") == 1


def test_nothing_that_the_page_fetches_looks_like_an_archive():
    fetched = [p for p in SITE.rglob("*.*") if p.suffix not in (".br", ".gz")]
    assert {path.suffix for path in fetched} == {
        ".html",
        ".js",
        ".json",
        ".pdf",
        ".png",
        ".txt",
        ".wasm",
        ".woff2",
    }
    for path in fetched:
        content = path.read_bytes()
        assert not content.startswith((b"PK", b"\x1f\x8b")), path
        assert not zipfile.is_zipfile(path), path
