"""What a command says of a `--site` that will not get to a tablet."""

import sys

from dothall.core.links import read_link


def warn_if_local(site: str) -> None:
    if read_link(site).local:
        print(
            "Warning: only this computer can open its links and QR codes. Give --site an address "
            "that `dothall serve --host 0.0.0.0` prints, or a public one.",
            file=sys.stderr,
        )
