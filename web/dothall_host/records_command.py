"""`dothall records`."""

import csv
import sys

from dothall.best_scores import all_records


def run() -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    rows.writerow(("board", "found", "bound", "code"))
    for record in all_records():
        rows.writerow((record.example.board, record.score, record.bound, record.example.code))
