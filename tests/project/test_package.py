"""The wheel, and what the engine may import. import-linter holds the layers."""

import ast
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from dothall.lessons.built_in import LISTED_LESSONS
from tests.support.paths import ROOT


def imports_of(folder):
    for source in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(source.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = [getattr(node, "module", None) or alias.name for alias in node.names]
                yield from (name.partition(".")[0] for name in names)


def test_the_engine_needs_no_clock_and_no_library_but_to_read_files():
    outside = {*imports_of("game/dothall")} - {"dothall", *sys.stdlib_module_names}
    # tests/engine/importing/test_files.py checks that only reading a file imports these.
    assert outside == {"chardet", "xlsx2csv"}
    assert not {*imports_of("game/dothall")} & {"time", "datetime", "socket"}


@pytest.mark.slow
def test_the_wheel_works_outside_the_checkout_with_no_node(tmp_path):
    # Built in a copy, since building rewrites the site that other tests are serving.
    copy = tmp_path / "checkout"
    copy.mkdir()
    wanted = [
        "game",
        "print",
        "web",
        "build",
        "pyproject.toml",
        "README.md",
        "LICENSE",
        ".gitignore",
    ]
    subprocess.run(["cp", "-a", *wanted, copy], cwd=ROOT, check=True)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path]
    subprocess.run(build, cwd=copy, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")

    def python(*arguments):
        settings = {"PYTHONPATH": str(tmp_path / "installed"), "PATH": ""}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=settings)

    assert b"installed" in python("-c", "import dothall_host; print(dothall_host.__file__)")
    python("-m", "dothall_host", "build", "site")
    python("-m", "dothall_host", "print", "ariadne:5x5", "-o", "halls.pdf")
    python("-m", "dothall_host", "bundle", "-o", "a.zip", "--scorm", "--lesson", "longer")
    assert zipfile.ZipFile(tmp_path / "a.zip").namelist() == ["imsmanifest.xml", "index.html"]
    assert list(tmp_path.glob("site/static/python.*.wasm.br"))
    assert (tmp_path / "halls.pdf").read_bytes().startswith(b"%PDF")


def test_building_without_npm_says_so_plainly():
    command = [sys.executable, "-m", "dothall_host.builder"]
    done = subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("dothall: Building Dot Hall needs npm")


def test_a_clone_on_windows_has_scripts_that_run(tmp_path):
    for name in "run", ".gitattributes":
        shutil.copy(ROOT / name, tmp_path)
    steps = "git init -q; git add .; rm run; git -c core.autocrlf=true checkout -q run"
    subprocess.run(["sh", "-ec", steps], cwd=tmp_path, check=True)
    assert b"\r" not in (tmp_path / "run").read_bytes()


def test_a_release_has_a_package_of_every_lesson():
    workflow = (ROOT / ".github/workflows/release.yml").read_text()
    listed = workflow.partition("for lesson in ")[2].partition(";")[0]
    assert subprocess.check_output(["bash", "-c", f"echo {listed}"], text=True).split() == [
        lesson.name for lesson in LISTED_LESSONS
    ]


@pytest.mark.parametrize(("workflow", "job"), [("pages.yml", "publish"), ("release.yml", "attach")])
def test_nothing_is_published_until_the_tests_have_passed(workflow, job):
    workflows = ROOT / ".github/workflows"
    text = (workflows / workflow).read_text()
    assert "  tests:\n    uses: ./.github/workflows/tests.yml\n" in text
    assert f"  {job}:\n    needs: tests\n" in text
    assert "- run: .ci/run\n" in (workflows / "tests.yml").read_text()
