import struct
from pathlib import Path

from playwright.sync_api import expect

import hairi
from tests.support import cases
from tests.support.axe import assert_accessible
from tests.support.browser import enter, expect_hand, expect_shanten, open_hand, press


def test_every_notation_in_the_box(page, host):
    open_hand(page, host, "?q=11m", -1)
    for text, expected, _ in cases.notation_rows():
        enter(page, "")
        expect(page.get_by_test_id("hand-error")).to_have_count(0)
        enter(page, text)
        if expected == "error":
            expect(page.get_by_test_id("hand-error")).to_be_visible()
        else:
            page.keyboard.press("Enter")
            expect_hand(page, expected)


def test_a_pasted_link_brings_its_whole_position(page, host):
    open_hand(page, host, "?q=11m&dora=9s", -1)
    enter(page, "https://example.org/hairi/?q=1111m111122233z&players=3&seen=9p")
    expect_shanten(page, 2)
    expect(page).to_have_url(host.url + "?q=1111m111122233z&seen=9p&players=3")


def test_no_error_in_mid_composition(page, host):
    open_hand(page, host, "?q=11m", -1)
    page.get_by_test_id("hand-input").select_text()
    session = page.context.new_cdp_session(page)
    session.send(
        "Input.imeSetComposition", {"text": "とん", "selectionStart": 2, "selectionEnd": 2}
    )
    expect_hand(page, "とん")
    page.wait_for_timeout(700)
    assert page.get_by_test_id("hand-error").count() == 0
    session.send("Input.insertText", {"text": "東"})
    expect_shanten(page, 0)


def test_copying_out(page, host):
    hand = "406m17z (789s) [2222p] (555z)"
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_hand(page, host, f"?q={hand}", 0)
    press(page, "Copy or share")
    for label in ("Link", "Text", "Unicode tiles", "Tenhou link"):
        press(page, f"Copy: {label}")
        expect(page.get_by_role("button", name=f"Copied: {label}", exact=True)).to_be_visible()
        assert str(hairi.parse(page.evaluate("navigator.clipboard.readText()"))) == hand
    assert_accessible(page)
    with page.expect_download() as download:
        press(page, "Save picture")
    png = Path(download.value.path()).read_bytes()
    width, height = struct.unpack(">II", png[16:24])
    assert (png[1:4], width) == (b"PNG", 1440)
    assert height > 5 * 140
    assert len(png) > 50_000
