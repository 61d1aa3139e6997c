"""This module puts the whole site together, inside the package."""

import gzip
import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import brotli

from dothall_host.builder import scripts
from dothall_host.builder.archives import python_archives
from dothall_host.builder.blank_sheets import blank_sheets
from dothall_host.builder.catalogues import compile_catalogues
from dothall_host.builder.fonts import write_sheet_fonts
from dothall_host.builder.index_page import Listing, index_page, one_file_page, package_page
from dothall_host.builder.installable import ICON_SIDES, icon, manifest, service_worker
from dothall_host.builder.interpreter import interpreter_folder
from dothall_host.builder.licences import licences
from dothall_host.builder.toolchain import NPM, cached, digest, install_npm_packages
from dothall_host.builder.wasm import module_of_files, split_off_data
from dothall_host.errors import CommandError
from dothall_host.static_site import INVENTORY, SITE
from dothall_page.archives import WHEN_A_FILE_IS_OPENED
from dothall_page.features.sharing.one_file import PARTS, SHELL
from dothall_page.features.sharing.small_package import PAGE_ON_THE_SITE

_PACKED_ALREADY = (".woff2", ".png", ".pdf")


def main() -> None:
    try:
        install_npm_packages()
        write_sheet_fonts()
        compile_catalogues()
        write_site(site_files(), SITE)
    except CommandError as error:
        sys.exit(f"dothall: {error}")


def site_files() -> dict[str, bytes]:
    nunito = NPM / "@fontsource/nunito/files"
    code, memory = split_off_data((interpreter_folder() / "pyodide.asm.wasm").read_bytes())
    static = {
        "runtime.js": scripts.runtime_module(),
        "pyscript.js": scripts.pyscript_module(),
        "rooms.js": scripts.esbuild("rooms.js", "--bundle", "--format=esm"),
        "python.wasm": code,
        # The memory is kept apart, since a browser is slow to take in a large module at each start.
        "memory.wasm": module_of_files({"memory": memory}),
        "plain.woff2": (nunito / "nunito-latin-600-normal.woff2").read_bytes(),
        "bold.woff2": (nunito / "nunito-latin-800-normal.woff2").read_bytes(),
    }
    static |= {f"{name}.wasm": archive for name, archive in python_archives().items()}
    static |= {f"icon-{side}.png": icon(side) for side in ICON_SIDES}
    files = {"licences.txt": licences(), **blank_sheets()}
    static["licences.txt"] = files["licences.txt"]
    static[SHELL] = one_file_page(_parts_listing(static), static | files)
    listing: Listing = {}
    for name, content in static.items():
        path = "static/" + name.replace(".", f".{digest(content)}.")
        files[path], listing[name] = content, {"path": path, "size": len(content)}
    files["manifest.json"] = manifest({name: str(facts["path"]) for name, facts in listing.items()})
    page = index_page(listing)
    build = digest(page, *files.values())
    # The loader reads the name at the top. The one at the end shows that the page came whole.
    page = page.replace(b'name="build" content=""', f'name="build" content="{build}"'.encode())
    files["index.html"] = page + f"<!-- dothall {build} -->\n".encode()
    optional = [str(listing[name]["path"]) for name in WHEN_A_FILE_IS_OPENED]
    # The page for small packages is no part of the offline copy.
    for_packages = package_page({name: listing[name] for name in PARTS}, static)
    return files | {
        "worker.js": service_worker(build, files, optional),
        PAGE_ON_THE_SITE: for_packages,
    }


def _parts_listing(static: dict[str, bytes]) -> Listing:
    """List each part's size and its rough length as text, for the one file's progress bar."""
    listing: Listing = {}
    for name in sorted({*PARTS} - {SHELL}):
        content = static[name]
        packed = _gzipped(f"static-{name}", content)
        listing[name] = {"size": len(content), "letters": len(packed) * 4 // 3}
    return listing


def _gzipped(slot: str, content: bytes) -> bytes:
    return cached(f"{slot}.gz", digest(content), lambda: gzip.compress(content, mtime=0))


def write_site(files: dict[str, bytes], folder: Path) -> None:
    with ThreadPoolExecutor() as pool:
        for packed in list(pool.map(compressed, files, files.values())):
            files = files | packed
    shutil.rmtree(folder, ignore_errors=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    (folder / INVENTORY).write_text("\n".join(sorted(files)), "utf-8")


def compressed(name: str, content: bytes) -> dict[str, bytes]:
    """Return a file in gzip and in Brotli. Both are cached: Brotli takes 30 seconds over Python."""
    if name.endswith(_PACKED_ALREADY):
        return {}
    key = digest(content)
    slot = name.replace(f".{key}", "").replace("/", "-")
    quality = 4 if os.environ.get("DOTHALL_QUICK_BUILD") else 11
    return {
        f"{name}.gz": _gzipped(slot, content),
        f"{name}.br": cached(
            f"{slot}.br{quality}", key, lambda: brotli.compress(content, quality=quality, lgwin=24)
        ),
    }
