"""A feature's style sheets style its own markup, and the builder finds them unaided."""

import ast
import re
from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

import pytest

from dothall_host.builder import scripts
from dothall_page.feature_list import FEATURES
from tests.support.paths import ROOT

FOLDERS = [Path(feature.folder) for feature in FEATURES]
SHARED = "shared"
SHEETS = sorted((ROOT / "web/dothall_page").rglob("*.css"))
# Lines and shadows need not grow with the type, and on a board a px is one of the picture's units.
MAY_BE_IN_PIXELS = (
    r"(border|outline)(?!.*radius).*|box-shadow|filter|transform|stroke.*|rx|--walk.*"
)
# These are a hairline, the least that a finger can hit, and the text that stops an iPad zooming.
FIXED_SIZES = r"(?<![\d.])1px|(?<=--tap: max\()44px|(?<=rem, )16px(?=\))"
SIDES = "top|right|bottom|left"
# `overflow-x` and `overflow-y` are let through, since Safari 16.4 has no logical form of them.
PHYSICAL = (
    rf"((min|max)-)?(width|height): .*|({SIDES}): .*|[a-z]+-({SIDES})(-[a-z-]+)?: .*"
    r"|(text-align|float|clear): (left|right)"
)


def names_styled(sheet):
    """Return every class and id in a sheet's selectors."""
    rules = re.sub(r"(?s)/\*.*?\*/", "", sheet.read_text("utf-8"))
    selectors = " ".join(re.findall(r"([^{};]*)\{", rules))
    return set(re.findall(r"[.#]([a-z][\w-]*)", selectors))


def faults_in(rules):
    """Yield each media query or declaration that ignores the font size or the writing direction."""
    rules = re.sub(r"(?s)/\*.*?\*/", "", rules)
    yield from (query for query in re.findall(r"@(?:media|container)[^{]*", rules) if "px" in query)
    for name, value in re.findall(r"(?<=[{;])\s*([a-z-]+):\s*([^;{}]+)(?=[;}])", rules):
        written = f"{name}: {value.strip()}"
        in_pixels = re.search(r"\dpx", re.sub(FIXED_SIZES, "", written))
        sides = re.sub(r"\((?:[^()]|\([^()]*\))*\)", "", value).split()
        has_four = name in ("margin", "padding", "inset", "border-width") and len(sides) == 4
        if (
            (in_pixels and not re.fullmatch(MAY_BE_IN_PIXELS, name))
            or re.fullmatch(PHYSICAL, written)
            or (has_four and sides[1] != sides[3])
        ):
            yield written


def names_written(source):
    """Return the words of each string in a Python file that could be a list of classes or an id."""
    nodes = ast.walk(ast.parse(source.read_bytes()))
    values = (node.value for node in nodes if isinstance(node, ast.Constant))
    lists = (one for one in values if isinstance(one, str) and re.fullmatch(r"[a-z0-9 -]+", one))
    return {name for one in lists for name in one.split()}


@pytest.fixture(scope="module")
def users():
    """Map each name to the features whose Python has it, with `SHARED` for any other Python."""
    found = defaultdict(set)
    for package in ("game/dothall", "print/dothall_print", "web/dothall_page"):
        for source in (ROOT / package).rglob("*.py"):
            user = next((folder.name for folder in FOLDERS if folder in source.parents), SHARED)
            for name in names_written(source):
                found[name].add(user)
    return dict(found)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_feature_styles_nothing_that_only_other_features_use(folder, users):
    styled = {name for sheet in folder.rglob("*.css") for name in names_styled(sheet)}
    # A name that Python builds from parts, such as "zoom-2", is in no string and is let through.
    written = {name: users[name] for name in styled if name in users}
    assert {name: who for name, who in written.items() if not who & {folder.name, SHARED}} == {}


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: f"{sheet.parent.name}/{sheet.name}")
def test_a_sheet_has_sizes_in_rem_and_logical_properties(sheet):
    assert [*faults_in(sheet.read_text("utf-8"))] == []


@pytest.mark.parametrize(
    "rule",
    [
        "a { gap: 4px; }", "a { font-size: 16px }", "a { color: red; width: 1rem; }",
        "a { margin-left: auto; }", "a { top: 0; }", "a { text-align: left; }",
        "a { padding: 0 1rem 0 max(1rem, 2vw); }", "@media (width < 400px) { a { gap: 0; } }",
    ],
)  # fmt: skip
def test_each_kind_of_fault_in_a_sheet_is_found(rule):
    assert len([*faults_in(rule)]) == 1


def test_every_shared_sheet_is_listed():
    listing = ROOT / "web/dothall_page/static/css/shared.css"
    listed = re.findall(r'@import "(.*)";', listing.read_text("utf-8"))
    assert {*listed, listing.name} == {sheet.name for sheet in listing.parent.iterdir()}


def test_a_new_features_sheet_follows_the_shared_ones_wherever_it_is_listed(tmp_path, monkeypatch):
    (tmp_path / "style.css").write_text(".toy { color: teal; }")
    toy = SimpleNamespace(folder=str(tmp_path))

    def built_with(*features):
        monkeypatch.setattr(scripts, "FEATURES", features)
        return scripts.style_sheet()

    assert built_with(toy) == built_with() + ".toy{color:teal}"
    assert built_with(toy, *FEATURES) == built_with(*reversed(FEATURES), toy)
