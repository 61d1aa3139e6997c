"""The unit is set and begun in a real browser, with its teacher and a pupil a day apart."""

from playwright.sync_api import expect

from e2e.shell.test_accessibility import faults_on


def test_homework_is_due_on_the_same_calendar_day_in_every_time_zone(new_child):
    teacher, pupil = (
        new_child(reduced_motion="reduce", timezone_id=zone)
        for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago")
    )
    teacher.open("?screen=unit")
    faults = faults_on(teacher)
    teacher.press("Set it for a class")
    code = teacher.is_on("class").page.locator(".invitation .room-code").inner_text()
    teacher.press("Hide the code", "Teach day 1", "End, and set the homework")
    # Until the homework is set, the card that shows is the day's, which has a due date too.
    expect(teacher.page.get_by_role("heading", name="Homework for day 1")).to_be_visible()
    teacher.press("Due date")
    # The browser's own order is month, day and year, which reads the same here either way round.
    teacher.page.get_by_label("Another day").press_sequentially("03032098")
    pupil.open(f"?room={code}").is_on("pupil-home")
    for child in teacher, pupil:
        expect(child.page.locator("main")).to_contain_text("Due on Monday, March 3.")
    assert faults + faults_on(teacher) == []
