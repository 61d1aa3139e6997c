"""A map is read whole, or refused with the line and column."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import dothall
from dothall.games.pit.map_text import read_map_text
from dothall.games.pit.maps import link_of, read_link
from tests.support.paths import SAVES

ROWS = ("...x.v", "#....#", "x..<..")
MAP = "\n".join(ROWS)


def each_row(form, between=""):
    return "\n".join(form.format(between.join(row)) for row in ROWS)


SAVED = {
    "windows": MAP.replace("\n", "\r\n") + "\r\n",
    "byte-order mark": "\ufeff" + MAP,
    "utf-16": MAP.encode("utf-16"),
    "utf-16-be": MAP.encode("utf-16-be"),
    "double spaced": "\n\n" + MAP.replace("\n", "  \n\n"),
    "indented": each_row("\t{}\xa0"),
    "capitals": MAP.upper(),
    "ellipsis": MAP.replace("...", "…"),
    "ellipsis saved by Word": MAP.replace("...", "…").encode("cp1252"),
    "soft returns": MAP.replace("\n", "\v"),
    "times and arrows": MAP.translate(str.maketrans("xv<", "×▼◀")),
    "bullets": each_row("• {}"),
    "numbered": each_row("1. {}"),
    "spaced": each_row("{}", " "),
    "tabs": each_row("{}", "\t"),
    "tabs, with clear squares left empty": each_row("{}", "\t").replace(".", ""),
    "and the last tabs dropped": each_row("{}", "\t").replace(".", "").rstrip(),
    "csv": each_row("{}", ","),
    "csv with clear squares left empty": each_row("{}", ",").replace(".", ""),
    "quoted csv": each_row('"{}"', '";"'),
    "csv with margins": "sep=,\nMy pit,,,,,,,\n,,,,,,,\n" + each_row(",{},", ",") + "\n,,,,,,,",
    "a row in each cell": "My pit,,\n,,\n" + each_row('"{}",,'),
    "markdown table": each_row("| {} |", " | ").replace("\n", "\n|---|:-:|\n", 1),
    "code block": f"```text\n{MAP}\n```",
    "tight code block": f"```{MAP}```",
    "code spans": each_row("`{}`"),
    "quoted reply": "On Monday, Room 12 wrote:\n" + each_row("> {}"),
    "markdown escapes": MAP.replace("#", "\\#").replace("<", "\\<"),
    "entities": MAP.replace("<", "&lt;"),
    "invisible marks": each_row("\u200e{}\u200b"),
    "a sender on the first line": "[10:32, 1/2/2026] Room 12: " + MAP,
    "a message for each row": each_row("Room 12: {}"),
    "a footer": MAP + "\n\nSent from my iPad",
}


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_a_map_reads_the_same_however_it_was_handed_over(saved):
    assert dothall.load_pit(saved).rows == ROWS


@pytest.mark.parametrize(
    "title",
    [
        "My pit\nby Room 12",
        "# Pit 2",
        "Pit #2",
        "Vortex",
        "Box",
        "2026",
        "6x3",
        "Hmm…!",
        "My pit\n------",
        "==========",
        "###### Pit ######",
        "Wait for it ......",
        "Left vs. right -> go!",
        "蛇の穴",
        "🐍🐍",
    ],
)
def test_a_title_is_left_out_and_named(title):
    read = read_map_text(f"\n{title}\n{MAP}")
    assert (read.rows, read.title) == (ROWS, tuple(enumerate(title.split("\n"), 2)))
    assert read_map_text(str(read)).rows == ROWS


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (">ooxoo\no#oooo\n..x..<", "Line 1, column 2: “o”"),
        ("oooooo\n..x..<", "Line 1, column 1: “o”"),
        ("ooooo\n..x..<", "Line 1, column 1: “o”"),
        ("rooxoo\n..x..<", "Line 1, column 1: “r”"),
        ("______\n..x..<", "Line 1, column 1: “_”"),
        (">__x_\n..x..<", "Line 1, column 2: “_”"),
        (">abcde\n..x..<", "Line 1, column 2: “a”"),
        ("..ab...\n..x..<", "Line 1, column 3: “a”"),
        (">..x..  the first row\n..x..<", "Line 1, column 7: A space"),
        ("#####\n#> x#\n#   #\n#####", "Line 2, column 3: A space"),
        (">,.\n...\n...", "Line 1, column 2: “,”"),
        ("..x..<\n\no#oooo", "Line 3, column 1: “o”"),
        ("..x..<\nThe end", "Line 2, column 1: “T”"),
        ("Title\n\n>..\n.?.", "Line 4, column 2: “?”"),
        ("?..\n>..", "Line 1, column 1"),
        ("…?\n>...", "Line 1, column 2: “?”"),
        (">,.,.\n.,o,.\n.,.,.", "Line 2, column 2: “o”"),
        (">,.,.\n.,..,.\n.,.,.", "Line 2, column 2: “..”"),
        (">,.,?\n.,.,?", "Line 1, column 3: “?”"),
        (">,.,.\n.,.\n.,.,.", "Line 2, column 3: This row is 2 wide"),
        (">..\n..\n...", "Line 2, column 3"),
        (">...\n...\n...", "Line 1, column 4"),
        ("...\n...", "no snake"),
        ("", "no snake"),
        (">" * 37, "Line 1, column 37: A map has at most 36 snakes"),
        (">" + "." * 60, "Line 1, column 61"),
        (">\n" + ".\n" * 60, "Line 61, column 1"),
        ("." * 10**7, "60×60"),
        (None, "60×60"),
        (b"PK\3\4 a Word file", "not plain text"),
    ],
    ids=range(30),
)
def test_a_bad_map_says_where(text, complaint):
    with pytest.raises(dothall.BadCode) as bad:
        dothall.load_pit(text)
    assert complaint in str(bad.value)


@given(st.lists(st.text(".x#^>v<", min_size=6, max_size=6), min_size=2, max_size=4), st.data())
def test_a_row_with_one_wrong_letter_for_a_kind_of_square_is_never_left_out(rows, data):
    line, wrong = data.draw(st.integers(0, len(rows) - 1)), data.draw(st.sampled_from("o0O_-*+?"))
    rows[line] = rows[line].replace(data.draw(st.sampled_from(rows[line])), wrong)
    with pytest.raises(dothall.BadCode, match=f"Line {line + 1}, column"):
        read_map_text("\n".join(rows))


@given(st.text('.x#>v \t\n,;|`"-…ab1:\xa0', max_size=30))
def test_any_text_is_a_rectangle_of_squares_or_is_refused(text):
    try:
        rows = dothall.load_pit(text).rows
    except dothall.BadCode:
        return
    assert len({len(row) for row in rows}) == 1
    assert set("".join(rows)) <= set(".x#^>v<")


def test_a_version_1_link_opens_whole():
    pit = dothall.load_pit("#v.x\n...#\nx..<")
    assert read_link("1-wdox-ooow-xool") == pit


def test_a_version_2_link_opens_whole_in_either_case_and_with_its_lines_broken():
    pit, link = dothall.load_pit("#v.x\n...#\nx..<"), (SAVES / "pit-link-2.txt").read_text().strip()
    assert link_of(pit) == link
    assert read_link(link) == read_link(link.upper().replace("-X", "- X")) == pit


def test_a_link_that_is_cut_anywhere_or_has_a_square_changed_is_refused():
    link = link_of(dothall.load_pit(">..x\n...#\nx..<"))
    for damaged in [*(link[:end] for end in range(len(link))), link.replace("x", "o")]:
        with pytest.raises(dothall.BadCode, match="cut short"):
            read_link(damaged)


def test_a_link_with_a_mangled_first_row_is_refused():
    with pytest.raises(dothall.BadCode, match="Line 1, column 1"):
        read_link("1-name-ooow-xool")
