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


def names_styled(sheet):
    """Return every class and id in a sheet's selectors."""
    rules = re.sub(r"(?s)/\*.*?\*/", "", sheet.read_text("utf-8"))
    selectors = " ".join(re.findall(r"([^{};]*)\{", rules))
    return set(re.findall(r"[.#]([a-z][\w-]*)", selectors))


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
