import copy
import json

from hypothesis import given
from hypothesis import strategies as st

from dothall.rooms.patches import difference, patched

VALUES = st.recursive(
    st.none() | st.integers(0, 3) | st.sampled_from(["", "value"]),
    lambda inner: (
        st.lists(inner, max_size=5) | st.fixed_dictionaries({"items": inner, "value": inner})
    ),
)


@given(VALUES, VALUES)
def test_a_patch_leads_from_any_value_to_any_other_and_changes_neither(old, new):
    before = copy.deepcopy((old, new))
    assert patched(old, json.loads(json.dumps(difference(old, new)))) == new
    assert (old, new) == before


def test_an_item_that_moves_or_changes_does_not_send_the_rest():
    old = [{"name": number} for number in range(78)]
    new = [{"name": -1}, *old[:40], *old[41:]]
    assert difference(old, new) == {"items": [{"value": {"name": -1}}, [0, 40], [41, 78]]}
