"""`./run words` brings the gettext catalogues up to date, and the builder compiles them."""

import ast

from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog

from dothall.core.words import LANGUAGES
from dothall_host.builder.toolchain import ROOT

FOLDER = ROOT / "game/dothall/languages"
TRANSLATED = [language for language in LANGUAGES if language != "en"]

_SOURCES = ("game/dothall", "print/dothall_print", "web/dothall_page", "web/dothall_host/builder")


def template() -> Catalog:
    """Collect every sentence that the code can say."""
    catalog = Catalog(project="Dot Hall")
    files = (file for source in _SOURCES for file in sorted((ROOT / source).rglob("*.py")))
    # Babel's own extractor will not do: on Python 3.11 it cannot see a call inside an f-string.
    for node in (node for file in files for node in ast.walk(ast.parse(file.read_bytes()))):
        match node:
            case ast.Call(ast.Name("say" | "phrase"), [ast.Constant(str(text))]):
                catalog.add(text)
            case ast.Call(
                ast.Name("say_count"), [ast.Constant(str(one)), ast.Constant(str(many)), _]
            ):
                catalog.add((one, many))
    return catalog


def read(language: str) -> Catalog:
    with (FOLDER / f"{language}.po").open("rb") as file:
        return pofile.read_po(file, locale=language)


def write(language: str, catalog: Catalog) -> None:
    with (FOLDER / f"{language}.po").open("wb") as file:
        # It is sorted, so that moving code about does not reorder the file.
        pofile.write_po(
            file, catalog, width=100, no_location=True, ignore_obsolete=True, sort_output=True
        )


def compile_catalogues() -> None:
    for language in TRANSLATED:
        with (FOLDER / f"{language}.mo").open("wb") as file:
            mofile.write_mo(file, read(language))


if __name__ == "__main__":
    for name in TRANSLATED:
        updated = read(name)
        updated.update(template(), no_fuzzy_matching=True, update_creation_date=False)
        write(name, updated)
