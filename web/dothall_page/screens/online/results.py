"""A class's results as a spreadsheet."""

import csv
import io

from dothall.rooms.messages import RoomView
from dothall.rooms.names import spoken_name


def as_csv(rows: list[RoomView]) -> bytes:
    """Every cell is generated, and none starts as a formula would. The mark at the start tells
    Excel that this is UTF-8."""
    file = io.StringIO()
    writer = csv.DictWriter(file, ["round", "name", "seat", "against", "result", "total", "code"])
    writer.writeheader()
    for row in rows:
        against = " & ".join(map(spoken_name, row["against"]))
        writer.writerow(
            row
            | {"name": spoken_name(row["name"]), "against": against, "total": f"{row['total']:g}"}
        )
    return file.getvalue().encode("utf-8-sig")
