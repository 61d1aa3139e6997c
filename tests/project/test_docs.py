import doctest
import re

import pytest

from tests.support.paths import ROOT


def test_the_python_examples_are_true():
    text = (ROOT / "docs/developers/python.md").read_text("utf-8").replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    result = doctest.DocTestRunner().run(examples)
    assert result.attempted
    assert not result.failed


@pytest.mark.parametrize(
    "page",
    [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/**/*.md"))],
    ids=lambda page: page.name,
)
def test_links_between_pages_lead_somewhere(page):
    text = page.read_text("utf-8").replace('<img src="', "](").replace('" width', ")")
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / name if name else page
        if "/releases/" in name:
            # GitHub shows the files at OWNER/NAME/blob/BRANCH, and the releases at OWNER/NAME.
            assert name.count("../") == len(page.relative_to(ROOT).parts) + 1
            assert f"dist/{target.name}" in (ROOT / ".github/workflows/release.yml").read_text()
            continue
        assert target.exists()
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", one).replace(" ", "-") for one in headings]
