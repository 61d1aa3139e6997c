"""Every regular expression takes linear time, in the way that it is used."""

import re

import pytest

from tests.limits.patterns import faults_of, in_python, in_scripts, patterns_in, source_files
from tests.support.paths import ROOT

pytestmark = pytest.mark.slow

PYTHON = r"""
import re
SPACES = " +"
_FULL = re.compile(SPACES + "x")
_SOUGHT = re.compile(SPACES + "x")  # slow

def uses(text, word, flag):
    _FULL.fullmatch(text), _SOUGHT.search(text)
    re.match(f"{SPACES}{re.escape(word)}", text)
    re.search(f"{SPACES}{re.escape(word)}", text)  # slow
    re.fullmatch("(a+)+b", text)  # slow
    re.fullmatch("(a++)+b", text)
    re.fullmatch("a*A*", text)
    re.fullmatch("a*A*", text, flags=re.IGNORECASE)  # slow
    re.search("a+b|a", text)
    re.sub("a+b|a", "", text)  # slow
    re.findall(r"\w+", text)
    re.split("," if flag else r"\s(?=\s*x)", text)  # slow
    re.match(word, text)  # slow, for all that is known
"""

SCRIPT = r"""
const half = (a) / 2 / (b), plain = /^ +x/;
/ +x/.test(text); // slow
new RegExp(` +${word}`); // slow
text.replace(/a+b|a/g, ""); // slow
"""


def test_no_pattern_in_the_source_can_be_made_to_take_more_than_linear_time():
    found = [(path, one) for path, some in patterns_in(source_files()).items() for one in some]
    assert {path.suffix for path, _ in found} == {".py", ".js", ".mjs"}
    faults = faults_of([one for _, one in found])
    report = [
        f"{path.relative_to(ROOT)}:{one.line}: {one.written[:80]} is {faults[one]}"
        for path, one in sorted(found, key=lambda pair: (pair[0], pair[1].line))
        if one in faults
    ]
    assert not report, "\n".join(report)


@pytest.mark.parametrize("text", [PYTHON, SCRIPT], ids=["python", "script"])
def test_the_checker_finds_just_the_slow_patterns(text):
    patterns = (
        in_python(text, {"SPACES": " +", "re": re}) if text is PYTHON else in_scripts([text])[0]
    )
    slow = {number for number, line in enumerate(text.split("\n"), 1) if " slow" in line}
    assert {one.line for one in faults_of(patterns)} == slow
