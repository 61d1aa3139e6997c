"""No input makes a reader stall, fill the memory, or raise what its caller does not expect."""

import subprocess
import sys
import tracemalloc
import unicodedata
from contextlib import suppress

import pytest

from dothall import BadCode
from dothall.core.words import normalised
from dothall.tasks import task
from dothall_page.features.learners.stars_code import MovedStars, read_code, write_code
from tests.limits.fuzz import inputs_for
from tests.limits.readers import READERS
from tests.limits.stalls import STALLS
from tests.support.paths import ROOT

BY_NAME = {reader.name: reader for reader in READERS}

FUZZ_BAD_READERS = """
import re
from tests.limits.fuzz import cap_memory, fuzz
from tests.limits.readers import Reader

cap_memory()
for name, read in {
    "slow": lambda text: re.search(" *x", text),
    "greedy": lambda text: text * len(text),
    "careless": lambda text: text[3],
}.items():
    assert not fuzz(Reader(name, read, ["1 2 3"], (ValueError,), 200_000), 1, 500, seconds=0.5)
"""


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)


@pytest.mark.parametrize("reader", READERS, ids=BY_NAME)
def test_a_readers_examples_are_valid(reader):
    for example in filter(None, [*reader.examples, reader.tenfold]):
        assert len(example) <= reader.limit
        reader.read(reader.wrap(example))


@pytest.mark.slow
def test_no_reader_fails_on_a_known_stall_or_a_seeded_run_of_the_fuzzer():
    done = python("-m", "tests.limits.fuzz", "--seed=1", "--rounds=100")
    assert not done.returncode, done.stdout + done.stderr
    assert done.stdout.count(": at most ") == len(READERS)


@pytest.mark.slow
def test_the_fuzzer_finds_a_stall_a_glut_of_memory_and_a_stray_error():
    done = python("-c", FUZZ_BAD_READERS)
    assert not done.returncode, done.stderr
    assert all(fault in done.stdout for fault in ("Stalled", "MemoryError", "IndexError"))


def test_a_seed_gives_the_same_inputs_again():
    first, again, other = ([*inputs_for(READERS[0], seed, 20)] for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.slow
@pytest.mark.parametrize(
    "reader", [one for one in READERS if one.limit <= 200_000], ids=lambda one: one.name
)
def test_a_reader_checks_its_limit_before_it_copies_its_input(reader):
    example = reader.examples[0]
    given = reader.wrap(example * (5_000_000 // len(example)))
    tracemalloc.start()
    try:
        with suppress(*reader.errors):
            reader.read(given)
        assert tracemalloc.get_traced_memory()[1] < 4_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("name", ["a long key times a long run", "a long number times a long run"])
def test_a_stars_link_cannot_ask_for_long_names_many_times(name):
    with pytest.raises(BadCode, match="damaged"):
        read_code(STALLS[name][1])


def test_a_numbered_mark_with_a_long_name_still_moves():
    moved = MovedStars("bee", {"a" * 500 + "/1": 1, "puzzle/1/1": 1}, {})
    assert read_code(write_code(moved)) == moved


def test_an_answer_that_is_given_again_is_marked_once(monkeypatch):
    marked, mark = [], task.mark
    monkeypatch.setattr(task, "mark", lambda attempt: marked.append(attempt) or mark(attempt))
    tries = [task.Attempt("refused", "ariadne:5x5:a1", "a1", misses) for misses in range(50)]
    assert [one.attempt for one in task.Marked.each(tries)] == tries
    assert len(marked) == 1


@pytest.mark.parametrize("form", ["NFC", "NFKC", "NFKD"])
def test_text_is_normalised_in_pieces_as_it_would_be_whole(form):
    text = "Nguye\u0302\u0303n Zoe\u0308, Андреи\u0306, \u1100\u1161\u11a8 ﬁ５\n" * 50
    assert normalised(form, text) == unicodedata.normalize(form, text)
