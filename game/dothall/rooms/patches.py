"""A patch is the difference between two JSON values, so a move sends the teacher only one table."""

from typing import TypedDict, final


@final
class Whole(TypedDict):
    value: object


@final
class Keys(TypedDict):
    """This patches an object, with a patch for each value that differs."""

    keys: dict[str, "Patch"]


@final
class Items(TypedDict):
    """This patches a list, with its new items in order and `[start, stop]` for each old run."""

    items: list[Whole | list[int]]


Patch = Whole | Keys | Items


def difference(old: object, new: object) -> Patch:
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        changed = (key for key in new if old[key] != new[key])
        return Keys(keys={key: difference(old[key], new[key]) for key in changed})
    if isinstance(old, list) and isinstance(new, list):
        return _reusing(old, new)
    return Whole(value=new)


def patched(old: object, patch: Patch) -> object:
    """Return `old` with a patch applied. `old` is not changed, and shares whatever is the same."""
    if "value" in patch:
        return patch["value"]
    if "keys" in patch:
        assert isinstance(old, dict)
        return old | {key: patched(old[key], inner) for key, inner in patch["keys"].items()}
    assert isinstance(old, list)
    runs = (old[slice(*run)] if isinstance(run, list) else [run["value"]] for run in patch["items"])
    return [item for run in runs for item in run]


def _reusing(old: list[object], new: list[object]) -> Items:
    runs: list[Whole | list[int]] = []
    for item in new:
        last = runs[-1] if runs else None
        if isinstance(last, list) and old[last[1] : last[1] + 1] == [item]:
            last[1] += 1
        elif item in old:
            runs.append([start := old.index(item), start + 1])
        else:
            runs.append(Whole(value=item))
    return Items(items=runs)
