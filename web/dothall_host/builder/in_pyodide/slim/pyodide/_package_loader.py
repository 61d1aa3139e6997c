"""This stands in for Pyodide's installer of packages, which imports zipfile, shutil and more."""

# A snapshot can be made only if Python holds this object.
from pyodide_js import loadedPackages as loadedPackages


class _Folder:
    def __str__(self) -> str:
        return "/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    pass
