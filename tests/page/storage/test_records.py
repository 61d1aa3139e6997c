"""The contract that every declared kind of record keeps, so that a new kind cannot be forgotten."""

import json
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dothall.core.pausable import finish
from dothall_page.state.opening_copies import read_file
from dothall_page.state.records.device import TAB_CLEARED
from dothall_page.storage.copies import VERSION, exported_kinds
from dothall_page.storage.kinds import KINDS, Owner, Place, kinds_of
from tests.page.storage.test_saves import places
from tests.support.paths import ROOT, SAVES
from tests.support.tablet import Tablet

#: For each kind, a record's name and two forms of it, as two browsers might have.
EXAMPLES = json.loads((SAVES / "records-1.json").read_text("utf-8"))
SCREENS = {
    Owner.LEARNER: ("?screen=more", "Export"),
    Owner.TEACHER: ("?screen=backup", "Save a copy"),
}


def each_of(kinds):
    return pytest.mark.parametrize("kind", kinds, ids=lambda kind: kind.label)


every_kind = each_of(KINDS.values())
every_owned_kind = each_of([kind for kind in KINDS.values() if kind.owner in SCREENS])


def holding(kind, *forms):
    tablet = Tablet("?screen=privacy")
    for form in forms:
        tablet.store.add(kind, EXAMPLES[kind.label]["forms"][form], EXAMPLES[kind.label]["name"])
    tablet.store.save()
    return tablet.settle()


def record_in(tablet, kind):
    tablet.store.fetch([kind], lambda whole: None)
    return tablet.settle().store.read(kind, EXAMPLES[kind.label]["name"])


def file_from(tablet, owner):
    address, label = SCREENS[owner]
    return tablet.another_tab(address).press(label).downloads.files[0][1]


def test_every_kind_has_an_example_and_is_in_the_list_of_formats():
    formats = (ROOT / "docs/developers/formats.md").read_text("utf-8")
    assert EXAMPLES.keys() == KINDS.keys()
    assert [label for label in KINDS if f"`{label}`" not in formats] == []


def test_a_new_kind_that_travels_needs_a_new_version_of_the_file():
    labels = sorted(kind.label for owner in SCREENS for kind in exported_kinds(owner))
    examples = [(SAVES / f"copy-{VERSION}-{owner.value}.json").read_bytes() for owner in SCREENS]
    copies = [finish(read_file(content)) for content in examples]
    assert sorted({record.kind.label for copy in copies for record in copy.records}) == labels
    assert not any(copy.damaged for copy in copies)


@every_kind
def test_it_reads_its_examples_whole(kind):
    one, other = EXAMPLES[kind.label]["forms"]
    assert one != other
    assert [kind.entries_in(json.dumps(form)) for form in (one, other)] == [
        (one, False),
        (other, False),
    ]


@every_kind
def test_it_merges_the_same_in_any_order_and_again_changes_nothing(kind):
    one, other = EXAMPLES[kind.label]["forms"]
    both = kind.merged(one, other)
    assert both.keys() == one.keys() | other.keys()
    for first, second, third in permutations((one, other, both)):
        assert kind.merged(kind.merged(first, second), third) == both


@every_kind
def test_it_outlasts_a_reload(kind):
    tablet = holding(kind, 0)
    if kind.place is Place.WINDOW_NAME:
        assert [*map(json.loads, tablet.window_name.stored.values())] == EXAMPLES[kind.label][
            "forms"
        ][:1]
    else:
        assert record_in(tablet.reloaded(), kind) == EXAMPLES[kind.label]["forms"][0]


@every_owned_kind
def test_it_goes_in_its_owners_file_and_merges_from_it_or_else_stays_here(kind):
    merged = kind.merged(*EXAMPLES[kind.label]["forms"])
    for sent, here in (0, 1), (1, 0):
        content, tablet = file_from(holding(kind, sent), kind.owner), holding(kind, here)
        for _ in range(2):
            assert not tablet.another_tab(SCREENS[kind.owner][0]).open_file(content).problems
            found = record_in(tablet.reloaded(), kind)
            expected = EXAMPLES[kind.label]["forms"][here] if kind.not_exported else merged
            assert found == expected


@every_kind
def test_it_is_in_nobody_elses_file(kind):
    for owner in SCREENS.keys() - {kind.owner}:
        assert json.loads(file_from(holding(kind, 0), owner))["records"] == {}


@every_owned_kind
def test_a_childs_reset_removes_it_if_it_is_theirs_and_clearing_the_browser_always_does(kind):
    def left(tablet):
        return [key for key in tablet.stored if f"/{kind.label}/" in key and "settings" not in key]

    tablet = holding(kind, 0).go("?screen=more").press("Reset", "Yes")
    assert bool(left(tablet)) == (kind.owner is Owner.TEACHER)
    assert left(holding(kind, 0).go("?screen=backup").press("Clear this browser", "Yes")) == []


@each_of(kinds_of(Owner.LEARNER))
def test_a_reset_removes_it_even_if_a_tab_writes_it_just_before_it_hears(kind):
    late, example = Tablet("?screen=privacy"), EXAMPLES[kind.label]
    late.database.asleep = True
    late.another_tab("?screen=more").press("Reset", "Yes")
    late.store.add(kind, example["forms"][0], example["name"])
    late.wait().database.asleep = False
    assert [key for key in late.wait().stored if "/learner-/" in key] == []


@each_of([kind for kind in kinds_of(Owner.TAB) if kind is not TAB_CLEARED])
@pytest.mark.parametrize("wakes", [Tablet.settle, Tablet.reloaded])
def test_clearing_the_browser_removes_it_from_another_tab_once(kind, wakes):
    other = holding(kind, 0)
    name, form = EXAMPLES[kind.label]["name"], EXAMPLES[kind.label]["forms"][0]
    other.another_tab("?screen=backup").press("Clear this browser", "Yes")
    other = wakes(other)
    assert not any(entry in form.items() for entry in record_in(other, kind).items())
    other.store.forget(kind, name)
    other.store.add(kind, form, name)
    other.another_tab("#snake:4x4").tap("a1-b2")
    assert record_in(other, kind) == form


@every_kind
@given(st.data(), st.sampled_from([None, -1, 99, 1e99, "x", "", [], {}, True, ["a1"], [0, None]]))
def test_no_damage_makes_its_reader_or_its_merge_raise(kind, data, junk):
    sound, other = EXAMPLES[kind.label]["forms"]
    damaged = json.loads(json.dumps(sound))
    holder, field = data.draw(st.sampled_from(list(places(damaged))))
    holder[field] = junk
    entries, _ = kind.entries_in(json.dumps(damaged))
    assert len(entries) >= len(sound) - 1
    assert kind.merged(entries, other) == kind.merged(other, entries)
    assert not kind.counted or kind.counted.more(kind.counted.things(entries), set()) >= 0
