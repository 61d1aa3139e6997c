"""Stands in for Pyodide's installer of packages, which imports zipfile, shutil and more."""


class _Folder:
    def __str__(self) -> str:
        return "/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    pass
