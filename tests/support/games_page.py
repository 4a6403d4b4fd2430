from playwright.sync_api import expect

DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "game"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def drop(page, text):
    expect(page.get_by_role("button", name="Choose files")).to_be_visible()
    page.evaluate(DROP, text)


def choose_files(page, contents):
    files = [{"name": name, "mimeType": "", "buffer": data} for name, data in contents.items()]
    page.locator("input[type=file]").set_input_files(files)


def expect_judged(page, timeout=None):
    summary = page.get_by_test_id("game-summary")
    expect(summary).to_have_attribute("data-done", "true", timeout=timeout)
