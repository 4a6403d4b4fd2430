"""A stand-in for a phone. Chromium's own throttle leaves out workers, where Python runs."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

RUN_SECONDS = 0.001


@contextmanager
def slowed(browser, times):
    """Lets the browser's processes run for only a millisecond in each few."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    (leader,) = (process["id"] for process in processes if process["type"] == "browser")
    assert os.getpgid(leader) == leader, "the browser must have a process group to itself"
    with subprocess.Popen([sys.executable, __file__, str(leader), str(times)]) as brake:
        try:
            yield
        finally:
            brake.terminate()
            brake.wait()
            os.killpg(leader, signal.SIGCONT)


def brake(group, times):
    while True:
        os.killpg(group, signal.SIGCONT)
        start = time.perf_counter()
        time.sleep(RUN_SECONDS)
        os.killpg(group, signal.SIGSTOP)
        time.sleep((time.perf_counter() - start) * (times - 1))


if __name__ == "__main__":
    brake(int(sys.argv[1]), float(sys.argv[2]))
