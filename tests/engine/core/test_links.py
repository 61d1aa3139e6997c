"""Links after mail, chat and learning platforms have had them."""

import contextlib
from urllib.parse import quote

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import dothall
from dothall.core.errors import CutShort
from dothall.core.links import Link, find_link, read_link

SITE = "https://school.example/maths/"
CODE = "ariadne:6x6:c3,b2"
QUERY = "?help=on&rival=saver"
LINK = f"{SITE}{QUERY}#{CODE}"

# What can reach the address bar, less the site.
ARRIVALS = [
    *(
        f"{QUERY}#{CODE}{added}"
        for added in (
            "?authuser=0", "&utm_source=classroom&utm_medium=x", "?fbclid=IwAR3_x-y",
            "%3Fauthuser%3D0", "&amp;sa=D", "#_=_", ":~:text=Your%20turn", ").", ".", "!", "?", "/",
            "%3E", "%22", "%E2%80%9D", "]", "%20", "**",
        )
    ),
    *(
        f"?help=on{joint}rival=saver#{CODE}"
        for joint in ("&amp;", "&amp;amp;", "&#038;", "&#x26;", "&amp%3B", "\\u0026", "?", "&&")
    ),
    f"?help%3Don%26rival%3Dsaver#{CODE}",
    f"?help=on%26rival%3Dsaver#{CODE}",
    f"{QUERY}?authuser=0#{CODE}",
    f"{QUERY}%23{CODE}",
    f"{QUERY}%23{quote(CODE)}&authuser=0",
    f"{QUERY}#{quote(quote(CODE))}",
    f"{QUERY}#/{CODE}",
    f"?help=on#{CODE}&rival=saver",
    f"#{CODE}{QUERY}",
    f"?HELP=On&Rival=Saver&rival=strider#{CODE}",
]  # fmt: skip

PASTED = [
    *(SITE + arrival for arrival in ARRIVALS),
    f"<{LINK}>",
    f"<{LINK}|our game>",
    f"[our game]({LINK})",
    f"[{LINK}]({LINK})",
    f"Look at this ({LINK}). Who wins?",
    f"Have a go: {LINK} before Friday",
    f"{LINK}\r\n\r\nSent from my iPad",
    f"> {SITE}?help=on&ri\n> val=saver#ariadne:6x6:c3,\n> b2",
    f'<iframe src="{LINK.replace("&", "&amp;")}" title="Dot Hall"></iframe>',
    LINK.removeprefix("https://"),
    quote(LINK, safe=""),
    f"https://www.google.com/url?q={quote(LINK, safe='')}&sa=D&usg=AOv",
    f"https://eur01.safelinks.protection.outlook.com/?url={quote(LINK, safe='')}&data=05%7C02",
    f"https://urldefense.com/v3/__{LINK.replace('#', '*')}__;Iw!!abc$",
]


@pytest.mark.parametrize("pasted", PASTED)
def test_a_link_is_read_whole_however_it_was_passed_on(pasted):
    assert dothall.load(pasted).code == CODE
    query = find_link(pasted).query
    assert (query["help"], query["rival"]) == ("on", "saver")


@pytest.mark.parametrize("added", ["?authuser=0", "&utm_source=x", ")", "!"])
def test_a_bare_code_may_have_the_same_additions(added):
    assert dothall.load(CODE + added).code == dothall.load(f"#{CODE}{added}").code == CODE


@pytest.mark.parametrize("ending", ["", ".", ").", "%3E", " is the link", "\nBring a pencil"])
def test_a_link_that_ends_in_its_query_loses_the_sentence_too(ending):
    assert find_link(f"({SITE}?room=CDGHJM{ending}").query == {"room": "CDGHJM"}


@pytest.mark.parametrize(
    ("code", "whole"),
    [
        ("ariadne:6x6:c3,b", "ariadne:6x6:c3"),
        ("ariadne:6x6:c3%2", "ariadne:6x6:c3"),
        ("snake:4x4:a1-a3,a3-", "snake:4x4:a1-a3"),
        ("snake:4x4:a1-a3,a3", "snake:4x4:a1-a3"),
        ("snake:4x4:a1-a3,a3-b…", "snake:4x4:a1-a3"),
    ],
)
def test_a_code_cut_in_mid_move_says_so_and_has_the_moves_before(code, whole):
    with pytest.raises(CutShort, match="cut short") as cut:
        dothall.load(code)
    assert cut.value.code == whole


@given(st.text(min_size=1).filter(str.isprintable))
@example("Q&amp;A #1? (x=2&y=3).")
def test_a_title_comes_back_as_it_was_written(title):
    link = Link(SITE, {"sheet": "blank", "title": title}, CODE)
    assert read_link(str(link)) == link


def test_a_title_and_a_rooms_code_keep_their_capitals():
    query = read_link("?Title=Q%26A%3DFun!&Room=CDGHJM&Paper=A4").query
    assert query == {"title": "Q&A=Fun!", "room": "CDGHJM", "paper": "a4"}


@pytest.mark.parametrize(
    "text",
    [
        "ariadne:" + "⑳" * 2200 + "x5",
        "ariadne:5x5:a" + "⑳" * 2200,
        "ariadne:5x5:" + "\ufdfa" * 3000,
        "ariadne:5x5:\ud800",
        "https://[/#ariadne",
        "https://a/?q=" * 300,
        ")" * 3999,
    ],
    ids=range(7),
)
def test_load_raises_nothing_but_bad_code(text):
    with pytest.raises(dothall.BadCode) as bad:
        dothall.load(text)
    assert len(str(bad.value)) < 250


@given(st.lists(st.sampled_from([*'#?&=%:,<>|"()[] \n', "%23", "https://", "q=", "a/", CODE])))
def test_no_jumble_of_a_links_pieces_raises_anything_else(pieces):
    with contextlib.suppress(dothall.BadCode):
        dothall.load("".join(pieces))
    read_link("".join(pieces))
