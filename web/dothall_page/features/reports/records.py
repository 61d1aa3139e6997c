"""The codes that a teacher has taken in, and whose they are, are kept in these records."""

import re
from typing import Any

from dothall.core.words import say_count
from dothall_page.storage.kinds import (
    Counted,
    Kind,
    Owner,
    Place,
    contents,
    require,
    shaped,
    stamped,
)


def _match_entry(name: str, value: Any) -> Any:
    require(re.fullmatch(r"[0-9a-f]{8}\.-?[0-9]{1,12}", name))
    return stamped(shaped(str, int, bool))(name, value)


#: These are a report's hand-ins, under the same name. Each is stamped with when the teacher last
#: mended it and then with when it was last marked, so that a marking never outweighs a mending. It
#: holds its place in the list, and the fields of a `markbook.Entry`.
HAND_INS = Kind(
    "hand-ins",
    Owner.TEACHER,
    1,
    stamped(shaped(int, list), times=2, removable=True),
    place=Place.ON_DEMAND,
    counted=Counted(
        lambda n: say_count("{count} hand-in code", "{count} hand-in codes", n),
        lambda entries: contents(entries).keys(),
        each_thing=True,
        part=True,
    ),
)
#: This says whose each code is. An entry is named by a checksum of a code's name, a dot and its
#: seed. It has the class's record, the member, and whether that name from another browser is theirs
#: too. An empty record means that the teacher has said that they are not the pupil's.
CODE_MATCHES = Kind("code-matches", Owner.TEACHER, 1, _match_entry, place=Place.ON_DEMAND)
