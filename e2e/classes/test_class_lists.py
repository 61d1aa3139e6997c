"""Files of names, opened in a real browser, where the libraries that read them are cut down."""

from playwright.sync_api import expect

from e2e.shell.test_accessibility import faults_on
from tests.engine.importing.test_files import ROWS, workbook, zipped
from tests.engine.lessons.test_hand_in_codes import ANA


def choose(teacher, content):
    file = {"name": "list", "mimeType": "application/octet-stream", "buffer": content}
    teacher.page.locator("[type=file]").set_input_files(file)
    return teacher.page.locator(".name-grid input")


def test_the_readers_of_files_are_fetched_when_one_is_opened_and_then_kept(new_child, host):
    teacher = new_child(service_workers="allow")
    teacher.be_patient()
    teacher.site, page = host.address, teacher.page
    teacher.open("?screen=report&lesson=longer").press("Add or mend codes")
    teacher.keep_offline()
    assert not [path for path in host.asked if "encodings." in path or "workbooks." in path]
    form = f"Timestamp,Name,Code\r\n1/2/26,Za’riyah Jones,{ANA}".encode("cp1252")
    expect(choose(teacher, zipped({"form.csv": form}))).to_have_value("Za’riyah Jones")

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    host.down = True
    teacher.reload()
    names = choose(teacher, workbook(Form=[["Code", "Who"], [ANA, "López"]]))
    expect(names).to_have_value("López")
    names.fill("Ana López")
    teacher.press("Mark them")
    expect(page.locator("[data-pupil]")).to_contain_text("Ana López")
    teacher.forgive_errors("ERR_EMPTY_RESPONSE", "fetching the script")


def test_the_grid_is_corrected_by_touch_and_makes_a_class(new_child):
    teacher = new_child().open("?screen=new-listed-class")
    page, names = teacher.page, choose(teacher, workbook(Pupils=ROWS))
    expect(names.first).to_have_value("Ana López")
    page.get_by_role("combobox", name="Last name").select_option(label="First name")
    expect(names.first).to_have_value("López Ana")
    expect(page.get_by_role("combobox", name="First name")).to_have_value("LAST")
    teacher.touch(page.get_by_role("button", name="Line 4"))
    assert faults_on(teacher) == []
    teacher.press("Use these names", "Pupils and cards")
    expect(page.locator(".tiles b")).to_have_text(["López Ana"])


def test_the_one_file_opens_a_workbook_with_no_network(new_child, one_file):
    teacher = new_child(offline=True)
    teacher.site = one_file.as_uri()
    teacher.open("?screen=add-hand-ins&lesson=longer")
    expect(choose(teacher, workbook(Form=[["Name", "Code"], ["Zoé", ANA]]))).to_have_value("Zoé")
