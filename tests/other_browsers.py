"""The main path in Firefox and WebKit, through WebDriver: `python3 build.py browsers`."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.host import Host
from tools.install import find_geckodriver

# Gives how often it has seen the very snapshot that is stored. One that fails is replaced.
COUNT_SNAPSHOT = """return caches.keys().then(async ([name]) => {
  const cache = await caches.open(name);
  const key = (await cache.keys()).find(key => key.url.includes("snapshot"));
  const kept = key && await cache.match(key);
  if (!kept) return 0;
  const headers = { Seal: kept.headers.get("Seal"), Seen: Number(kept.headers.get("Seen")) + 1 };
  await cache.put(key, new Response(await kept.arrayBuffer(), { headers }));
  return headers.Seen;
})"""


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(find_geckodriver())) as driver:
        yield driver


@pytest.fixture
def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
            options.add_argument("--automation")
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


def find(driver, selector, by=By.CSS_SELECTOR):
    return WebDriverWait(driver, 90).until(lambda _: driver.find_element(by, selector), selector)


@pytest.mark.parametrize("name", ["firefox", "webkit"])
def test_load_analyse_work_out_odds_and_reload_offline(name, request):
    driver = request.getfixturevalue(name)
    print(name, driver.capabilities["browserVersion"])
    with Host(prefix="/hairi/") as host:
        # The small runtime must do for the first answers, in these engines too.
        host.faults = {"rest-": "stall"}
        driver.get(host.url + "?q=123m456p789s1122z")
        find(driver, "[data-testid=shanten][data-value='0']")
        find(driver, ".picker [data-tile='1z']").click()
        find(driver, "[data-testid=shanten][data-value='-1']")
        host.release.set()
        find(driver, "html[data-offline=ready]")
        driver.get(host.url + "?q=123m12399p57s1122z")
        switch = find(driver, "//label[contains(., 'Odds of winning')]//input", By.XPATH)
        driver.execute_script("arguments[0].checked || arguments[0].click()", switch)
        find(driver, ".chart")
        # This visit leaves a snapshot, from which the next one starts.
        WebDriverWait(driver, 90).until(lambda _: driver.execute_script(COUNT_SNAPSHOT))
    driver.get(host.url + "?q=234578m1689p357s1z")
    find(driver, "[data-testid=shanten][data-value='3']")
    assert find(driver, ".discards .best .count").text.split()[0] == "44"
    find(driver, ".chart")
    assert driver.execute_script(COUNT_SNAPSHOT) == 2
