"""How a round takes its input, keeps its place and is graded; and Fold and Call or pass."""

import re

from playwright.sync_api import expect

from tests.support import cases
from tests.support.axe import assert_accessible
from tests.support.browser import allow_data, press, visit
from tests.support.practice_page import (
    discard,
    expect_grade,
    hand_of,
    is_over,
    move,
    stored,
)

SHIELD_MS = 400
"""Long enough for a tap or a key to count as a new one."""
LATE_INPUT = """() => new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-testid=grade]")) return;
    observer.disconnect();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "1", bubbles: true }));
    const tile = document.querySelector(".playable button");
    const { x, y } = tile.getBoundingClientRect();
    resolve(document.elementFromPoint(x + 5, y + 5) === tile);
  }).observe(document.body, { subtree: true, childList: true });
})"""


def answers(page):
    return len(stored(page)["answers"])


def expect_standing(page, text):
    expect(page.locator(".standing")).to_contain_text(text)


def test_doubled_input_acts_once(page, host):
    page.goto(host.url + "?drill=efficiency&seed=42")
    tile = page.locator(".playable button").first
    tile.dblclick(delay=60)
    expect_standing(page, "Turn 2")
    page.keyboard.press("2", delay=120)
    page.keyboard.press("2")
    expect_standing(page, "Turn 3")
    tile.focus()
    for turn in (4, 4, 4):  # a held Enter
        page.keyboard.down("Enter")
        expect_standing(page, f"Turn {turn}")
        page.wait_for_timeout(SHIELD_MS)
    page.keyboard.up("Enter")
    assert answers(page) == 3

    visit(page, "?drill=efficiency&seed=1&q=123m456789p1134s7z&dora=9m")
    page.locator(".playable [data-tile='7z']").dblclick(delay=60)
    expect(page.get_by_test_id("drill-end")).to_be_visible()
    assert "seed=1&" in page.url

    visit(page, "?drill=waits&seed=3")
    first = hand_of(page)
    page.locator(".wait-choices button").first.click()
    page.keyboard.press("Enter", delay=120)
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("grade")).to_be_visible()
    assert (hand_of(page), page.locator(".hand:visible").count()) == (first, 1)
    assert_accessible(page)
    page.wait_for_timeout(SHIELD_MS)
    page.keyboard.press("Enter")
    expect_standing(page, "2 / 10")
    expect(page.get_by_test_id("grade")).to_be_hidden()
    assert answers(page) == 5


def test_timer(page, host):
    page.goto(host.url + "?drill=shanten&seed=1&timer=60")
    timer = page.get_by_role("timer")
    expect(timer).to_have_text(re.compile(r"^5[0-8]$"))
    press(page, "Settings")
    left = page.locator(".timer").text_content()
    page.wait_for_timeout(1500)
    assert page.locator(".timer").text_content() == left
    page.reload()
    assert int(timer.text_content()) <= int(left)

    visit(page, "?drill=waits&seed=3&timer=2")
    page.locator(".wait-choices button").first.click()
    expect_grade(page, "worse")
    assert re.fullmatch("1[mps]", *stored(page)["rounds"][0]["moves"])

    visit(page, "?drill=efficiency&seed=42&timer=2")
    expect(page.get_by_test_id("grade")).to_have_count(0)
    assert not page.evaluate(LATE_INPUT)
    expect(page.get_by_test_id("grade")).to_contain_text("Time ran out")
    expect(page.locator(".settling")).to_have_count(0)
    assert [r["moves"] for r in stored(page)["rounds"] if r["fields"]["seed"] == "42"] == [[""]]


def test_fold_its_review_and_keeping_the_place(page, context, host):
    page.goto(host.url + "?drill=fold&seed=1")
    expect(page.locator(".threat")).to_contain_text("Across, riichi")
    old = context.new_page()
    old.goto(page.url)
    hand_of(old)
    for tile in ("3m", "7m"):
        discard(page, tile)
        expect_grade(page, "worse")
    expect(page.get_by_test_id("grade")).to_contain_text("to deal in")
    assert_accessible(page)
    old.locator(".playable button").last.click()
    expect(old.get_by_text("went on in another tab")).to_be_visible()
    assert (hand_of(old), answers(old)) == (hand_of(page), 2)
    old.close()

    visit(page, "?drill=review&seed=1")
    expect_standing(page, "1 / 2")
    move(page, page.locator(".playable button").first.click)
    second = hand_of(page)
    page.reload()
    expect_standing(page, "2 / 2")
    assert hand_of(page) == second
    move(page, page.locator(".playable button").first.click)

    visit(page, "?page=practice")
    page.get_by_role("link", name="Resume: Fold").click()
    while not is_over(page):
        move(page, page.locator(".playable button").last.click)
    expect(page.get_by_test_id("reveal").locator(".hand .tile")).to_have_count(13)
    assert_accessible(page)
    visit(page, "?page=progress")
    expect(page.get_by_role("row", name="Fold")).to_be_visible()


def test_advice_grades_when_it_can_and_call_or_pass(page, host):
    start = "?drill=efficiency&q=123m12399p57s1122z&dora=9m&turn=12&grade=advice&seed="
    prompt, verdict = page.locator(".prompt"), page.get_by_test_id("grade")
    page.goto(host.url + start + "1")
    expect(prompt).to_contain_text("the count grades")
    discard(page, "1m")
    expect(verdict).not_to_contain_text("points")
    allow_data(page)
    page.reload()
    expect(prompt).to_contain_text("the count grades")
    expect(verdict).not_to_contain_text("points")

    visit(page, start + "2")
    expect(prompt).to_contain_text("Discard for the most points")
    discard(page, "1m")
    expect_grade(page, "worse")
    expect(verdict).to_contain_text(re.compile("Advised.*points.*Within 5%"))
    visit(page, start + "2&yaku=chanta")
    expect(prompt).to_contain_text("Discard toward")
    discard(page, "1m")
    expect(verdict).not_to_contain_text("points")

    case = next(c for c in cases.load("released-drills.jsonl") if c["link"]["drill"] == "call")
    visit(page, f"?drill=call&seed={case['link']['seed']}")
    for tiles, _ in case["hands"][:3]:
        expect(page.locator("[data-answer=pass]")).to_be_visible()
        shown = page.get_by_test_id("drill-hand").locator("[data-tile]")
        assert shown.evaluate_all("all => all.map(one => one.dataset.tile).join('')") == tiles
        page.locator("[data-answer=pass]").click()
        advised = verdict.locator(".marked:visible").get_attribute("data-call")
        expect_grade(page, "best" if advised == "pass" else "worse")
        expect(verdict).to_contain_text("makes no later calls")
        press(page, "Next")
    assert_accessible(page)
