"""A browser's own page translation, as a stand-in: the real ones need their makers' servers."""

from playwright.sync_api import expect

# Like Chrome's, it wraps each text in <font>, and may put a sentence's parts in another order.
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  const open = texts.filter((text) => !text.parentElement.closest("[translate=no], textarea"));
  for (const text of open.filter((text) => text.data.trim())) {
    const font = Object.assign(document.createElement("font"), {textContent: `«${text.data}»`});
    text.replaceWith(font);
  }
  const sentence = document.querySelector(".line > span");
  sentence?.append(sentence.firstChild);
  return open.map((text) => text.data).join("|");
}"""


def test_sums_points_and_room_codes_are_kept_from_a_translation(child):
    child.open("#ariadne:5x5:c3,b2,c5,a2").tap("c4")
    expect(child.line).to_contain_text("=")
    sent = child.page.evaluate(TRANSLATE)
    assert ("Games" in sent, [sign for sign in ("²", "√", "=", "a2") if sign in sent]) == (True, [])
    child.open("?room=new#snake:4x4").press("Invite")
    code = child.page.locator(".room-code").inner_text()
    sent = child.page.evaluate(TRANSLATE)
    assert ("Room code" in sent, code in sent) == (True, False)


def test_a_translation_lasts_until_its_own_words_change(child):
    child.open("#ariadne:5x5:c3,b2").page.evaluate(TRANSLATE)
    child.tap("c4")
    child.sees("ariadne:5x5:c3,b2,c4")
    expect(child.line.locator("b")).to_contain_text("Moon")
    expect(child.line.locator("b font")).to_have_count(0)
    # Undo has been switched on, in the same region as these.
    expect(child.page.locator("[data-do=games], [data-do=undo]")).to_have_text(
        ["«Games»", "«Undo»"]
    )
    child.do("more").is_on("more").page.evaluate(TRANSLATE)
    child.do("choose=times")
    expect(child.page.locator("[data-with*=times]")).to_have_attribute("aria-pressed", "true")
    expect(child.page.locator("[data-do=save-copy]")).to_have_text("«Export»")
