import re

import pytest

from dothall_page.verbatim import with_verbatim_marked


@pytest.mark.parametrize(
    ("markup", "kept"),
    [
        ("From c3 to j12, then a1-b2.", ["c3", "j12", "a1-b2"]),
        ("<b>3² + 2² = 13, so √13.</b> 3×3 + 2×2 = ?", ["3² + 2² = 13", "√13", "3×3 + 2×2 = ?"]),
        ("<h2>CDFGHJ · Snake 4×4</h2>", ["CDFGHJ", "4×4"]),
        (
            "<p>13 &gt; 10. See https://example.org/?a=1.</p>",
            ["13 &gt; 10", "https://example.org/?a=1"],
        ),
        ('<p title="c3">Pupils: 12. It&#x27;s PUPILS</p>', []),
        ("<textarea>c3</textarea><svg><text><tspan>√5</tspan></text></svg>b2", ["b2"]),
    ],
)
def test_only_sums_points_codes_and_links_are_marked(markup, kept):
    marked = with_verbatim_marked(markup)
    assert re.findall('<data translate="no">(.*?)</data>', marked) == kept
    assert re.sub("</?data[^>]*>", "", marked) == markup
