"""`dothall bundle` writes the game as one HTML file, or as a SCORM package."""

import argparse
from pathlib import Path

from dothall.core.links import read_link
from dothall.core.pausable import finish
from dothall.core.words import LANGUAGES, use_language
from dothall.lessons.reading import read_lesson
from dothall_host.errors import CommandError, warn_if_local
from dothall_host.files import write_whole
from dothall_host.static_site import packed_file
from dothall_page.features.sharing.one_file import PARTS, edition_for, one_file
from dothall_page.features.sharing.scorm_package import scorm_package
from dothall_page.features.sharing.small_package import can_load_from, small_page


def describe(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("-o", "--output", type=Path, required=True, metavar="FILE", help="FILE.html or FILE.zip")
    option("--scorm", action="store_true", help="a SCORM 1.2 package of one lesson")
    option("--small", action="store_true", help="with --scorm: it loads the game from --site")
    option("--lesson", metavar="NAME_OR_LINK", help="the lesson that it opens with")
    option("--language", type=str.lower, choices=LANGUAGES, help="default: each browser's own")
    option("--site", default="", metavar="URL", help="where its links and QR codes lead")
    parser.set_defaults(run=run)


def run(
    output: Path, scorm: bool, small: bool, lesson: str | None, language: str | None, site: str
) -> None:
    link = read_link(site.strip())
    if scorm and lesson is None:
        raise CommandError("A SCORM package holds one lesson. Add --lesson NAME_OR_LINK.")
    if scorm and output.suffix.lower() != ".zip":
        raise CommandError("A SCORM package is a zip. Give -o a name that ends in .zip.")
    if not scorm and output.suffix.lower() not in (".html", ".htm"):
        raise CommandError("Give -o a name that ends in .html, or add --scorm for a .zip.")
    if site and not (link.on_the_web and len(link.site.split()) == 1):
        raise CommandError("--site takes an address like https://example.org/dothall/.")
    if small and not (scorm and can_load_from(link)):
        raise CommandError("--small needs --scorm, and a --site with HTTPS that tablets can reach.")
    opening = None if lesson is None else read_lesson(lesson)
    use_language(language or "en")
    packaging = edition_for(opening, language or "", link.site, scorm)
    if small:
        content = small_page(packaging)
    else:
        content = finish(one_file({name: packed_file(name) for name in PARTS}, packaging))
    if opening and scorm:
        content = finish(scorm_package(content, opening))
    write_whole(output, content)
    size = f"{len(content) / 1e3:.0f} kB" if small else f"{len(content) / 1e6:.1f} MB"
    print(f"Wrote {output} ({size})")
    if scorm:
        print("Upload it to your learning platform as it is, as a SCORM package.")
        if not small:
            print("If Moodle takes only 2 MB, raise PHP's upload_max_filesize, or use --small.")
    else:
        print("It opens with a double-click. An iPad cannot run it from Files, and needs a link.")
    warn_if_local(link.site)
