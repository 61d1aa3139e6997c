from playwright.sync_api import expect

import dothall


def test_the_solver_is_fetched_only_when_needed_and_daedalus_can_be_beaten(child):
    asked = []
    child.page.on("request", lambda request: asked.append(request.url))
    child.open().choose_game("ariadne")
    assert not any("search" in url for url in asked)
    child.press("Daedalus 0/4", "6×6 go second, Daedalus")
    assert child.play_out(lambda hall: dothall.solve(hall).best_moves[0]).winners == (1,)
    child.press("Where did it turn?")
    expect(child.line).to_contain_text("Nobody slipped")


def test_a_hint_a_pasted_review_and_a_puzzle(child):
    child.open("#ariadne:7x7:d4").press("Hint")
    expect(child.line).to_contain_text("There is a win")
    child.press("Games", "Review a game")
    child.page.get_by_label("Link or code").press_sequentially(
        "snake:3x2:a1-b1 b1-c1 c1-c2 c2-a2\n"
    )
    expect(child.line).to_contain_text("gave it away")
    child.open("?puzzle=3-1").sees("ariadne:6x6:f1,b5,e1,c5,e3,b4,d1,b2")
    child.tap("c4")
    expect(child.line).to_contain_text("Yes!")
