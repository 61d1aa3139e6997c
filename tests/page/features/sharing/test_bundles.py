"""The one file and the SCORM package, as the command and the page write them."""

import base64
import gzip
import html
import io
import re
import zipfile
from xml.etree import ElementTree

import pytest

from dothall.core.safe_json import read_json_object
from dothall.lessons.built_in import LESSONS
from dothall_host.cli import main
from dothall_host.static_site import SITE
from dothall_page.archives import ARCHIVES
from dothall_page.features.sharing.scorm_package import MOST_MEGABYTES
from dothall_page.platform.packaging import Packaging
from tests.support.tablet import Tablet

OWN = LESSONS["first-game"]._replace(name="", title='"></script><b>&\x07 Zoë')
FILE = "file:///E:/dothall.html"


def edition_in(page):
    written = re.search(rb'"edition" content="([^"]*)"', page)[1].decode()
    return Packaging(**read_json_object(html.unescape(written)))


@pytest.fixture
def bundle(tmp_path):
    def run(name, *options):
        assert main(["bundle", "-o", str(tmp_path / name), *options]) == 0
        return (tmp_path / name).read_bytes()

    return run


def test_the_file_holds_all_but_the_rooms_in_nine_megabytes(bundle):
    page = bundle("dothall.html")
    assert len(page) <= 10_000_000
    parts = dict(re.findall(r'data-file="([\w.-]+)">([^<]*)', page.decode()))
    assert {name for name in ARCHIVES if f"{name}.wasm" not in parts} == {
        "online",
        "classes",
        "contest",
    }
    python = next(SITE.glob("static/python.*.wasm")).read_bytes()
    assert gzip.decompress(base64.b64decode(parts["python.wasm"])) == python


@pytest.mark.parametrize("lesson", [LESSONS["longer"], OWN], ids=["built in", "her own"])
def test_a_package_names_its_one_activity_and_opens_with_its_lesson(bundle, lesson):
    link = f"See https://example.org/?lesson={lesson.name or 'own#' + lesson.code}."
    package = zipfile.ZipFile(io.BytesIO(bundle("a.zip", "--scorm", "--lesson", link)))
    manifest = ElementTree.fromstring(package.read("imsmanifest.xml"))
    assert manifest.findtext(".//{*}schemaversion") == "1.2"
    assert manifest.findtext(".//{*}item/{*}title") == lesson.title.replace("\x07", " ")
    (resource,) = manifest.findall(".//{*}resource")
    assert resource.get("{http://www.adlnet.org/xsd/adlcp_rootv1p2}scormtype") == "sco"
    assert manifest.find(".//{*}item").get("identifierref") == resource.get("identifier")
    tablet = Tablet("?attempt=1", packaging=edition_in(package.read(resource.get("href"))))
    assert (tablet.screen, tablet.find(tabindex="-1")[0].text) == ("lesson", lesson.title)


def test_a_file_with_a_lesson_opens_other_links_and_leads_back_to_it(bundle):
    packaging = edition_in(bundle("a.html", "--lesson", OWN.code, "--language", "fr"))
    assert Tablet("#snake:4x4", site=FILE, packaging=packaging).code == "snake:4x4"
    tablet = Tablet(site=FILE, packaging=packaging)
    assert "Commencer" in tablet.wait().buttons()
    assert tablet.press("Retour").reloaded().press("Ma leçon").screen == "lesson"


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ("-o a.zip --scorm", "--lesson"),
        ("-o a.zip", "--scorm"),
        ("-o a.zip --scorm --lesson longer --small", "--site"),
        ("-o a.zip --scorm --lesson longer --small --site https://localhost/", "--site"),
        ("-o a.html --small --site https://example.org/", "--scorm"),
        ("-o a.html --scorm --lesson longer", ".zip"),
        ("-o a.zip --scorm --lesson chess", "first-game, longer"),
        ("-o a.html --lesson lesson:1:abc", "damaged"),
        ("-o a.html --site file:///E:/", "https://"),
        ("-o a.html --site https://", "https://"),
        ("-o nowhere/a.html", "Cannot write"),
    ],
)
def test_a_bad_option_gets_one_line_and_no_file(tmp_path, monkeypatch, capsys, options, complaint):
    monkeypatch.chdir(tmp_path)
    assert main(["bundle", *options.split()]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line
    assert list(tmp_path.iterdir()) == []


def test_the_page_makes_what_the_command_does_for_the_lesson_on_show(bundle):
    school = "https://school.example/maths/"
    tablet = Tablet(f"?screen=lesson-notes&lesson=own#{OWN.code}", site=school)
    tablet.press("One file, or SCORM", "Download: SCORM").wait().press("Download: One").wait()
    options = "--lesson", OWN.code, "--language", "en", "--site", school
    assert tablet.downloads.files == [
        ("dothall-script-b-zoë.zip", bundle("a.zip", "--scorm", *options)),
        ("dothall-script-b-zoë.html", bundle("a.html", *options)),
    ]


def test_the_whole_package_is_no_larger_than_the_teacher_is_told(bundle):
    assert f"up to {MOST_MEGABYTES} MB" in Tablet("?screen=files&lesson=longer").text
    assert 2e6 < len(bundle("a.zip", "--scorm", "--lesson", "longer")) < MOST_MEGABYTES * 1e6


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_a_small_package_holds_its_lesson_and_names_its_site(bundle, ending):
    school = "https://school.example/maths"
    tablet = Tablet(f"?screen=files&lesson=own#{OWN.code}", site=school + "/")
    ((name, made),) = tablet.press("Download: Small").wait().downloads.files
    options = "--lesson", OWN.code, "--language", "en", "--site", school + ending
    assert made == bundle("a.zip", "--scorm", "--small", *options)
    assert (name, len(made) < 5000) == ("dothall-script-b-zoë-small.zip", True)
    edition = edition_in(zipfile.ZipFile(io.BytesIO(made)).read("index.html"))
    assert (edition.site, Tablet(packaging=edition).screen) == (school + "/", "lesson")


@pytest.mark.parametrize(
    ("site", "packaging"),
    [
        ("http://localhost/", Packaging()),
        ("http://192.168.1.20:8000/", Packaging()),
        (FILE, Packaging(one_file=True, site="https://school.example/")),
        ("https://school.example/files/dothall.html", Packaging(one_file=True)),
    ],
)
def test_a_small_package_is_offered_only_by_a_site_that_pupils_can_reach(site, packaging):
    buttons = Tablet("?screen=files&lesson=longer", site=site, packaging=packaging).buttons()
    assert [one for one in buttons if "SCORM" in one] == ["Download: SCORM package"]


def test_a_file_is_not_tied_to_a_laptops_address():
    tablet = Tablet("?screen=files", site="http://192.168.1.20:8000/").press("Download").wait()
    assert [(name, edition_in(page)) for name, page in tablet.downloads.files] == [
        ("dothall.html", Packaging(one_file=True))
    ]


def test_a_download_can_be_tried_again_and_is_called_off_by_another_choice():
    tablet = Tablet("?screen=files&lesson=longer")
    tablet.downloads.wifi = "down"
    assert "did not arrive" in tablet.press("Download: SCORM").notice
    tablet.downloads.wifi = "slow"
    tablet.press("Try again", "Snake numbers").downloads.arrive()
    assert tablet.wait().downloads.files == []
