from tests.support.cases import ROOT

SOURCE = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def assert_accessible(page, schemes=("dark", "light")):
    """No serious axe-core finding, light or dark, and nothing wider than the screen."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(SOURCE)
    for scheme in schemes:
        page.emulate_media(color_scheme=scheme)
        page.locator(f"html[data-theme={scheme}]").wait_for()
        findings = page.evaluate("axe.run({preload: false}).then(result => result.violations)")
        serious = [
            (finding["id"], node["html"], node["failureSummary"])
            for finding in findings
            if finding["impact"] in ("serious", "critical")
            for node in finding["nodes"]
        ]
        assert not serious, scheme
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
