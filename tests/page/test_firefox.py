"""The main paths and the signature check in a stock Firefox, driven through Marionette."""

import base64
import json
import os
import shutil
import subprocess
import urllib.request

import pytest
from marionette_driver.marionette import Marionette

from tests.support.page import LOGS
from tests.support.server import eventually


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if program is None:
        if os.environ.get("CI"):
            pytest.fail("CI needs firefox-esr on PATH")
        pytest.skip("there is no firefox-esr or firefox on PATH")
    (tmp_path / "user.js").write_text('user_pref("marionette.port", 0);\n')
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", tmp_path]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env={**os.environ, "HOME": str(tmp_path)}, **quiet) as process:
        try:
            written = tmp_path / "MarionetteActivePort"
            port = eventually(lambda: written.exists() and written.read_text(), 120)
            driver = Marionette("127.0.0.1", port=int(port))
            driver.start_session()
            driver.timeout.implicit = 30
            yield driver
            driver.delete_session()
        finally:
            process.terminate()


def _enter(firefox, selector, text):
    script = "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))"
    firefox.execute_script(script, [firefox.find_element("css selector", selector), text])


def _press(firefox, name):
    firefox.find_element("xpath", f"//button[. = '{name}']").click()


def _text(firefox, selector):
    return firefox.find_element("css selector", selector).get_property("textContent")


def test_a_game_is_replayed_a_round_scored_and_a_signature_checked(firefox, server):
    log = (LOGS / "false-dead.txt").read_text()
    firefox.navigate(server.http)
    _enter(firefox, "#log", log)
    _press(firefox, "Audit and replay")
    assert _text(firefox, ".caption p") == "Chen declares Dead. Not allowed."
    _press(firefox, "←")
    assert _text(firefox, ".caption p") == "Ben ends the turn."

    firefox.navigate(f"{server.http}/#score")
    for seat in (1, 2, 3):
        _enter(firefox, f'[data-key="hands[{seat}].points"]', f"{seat}0")
    _press(firefox, "Score the round")
    assert _text(firefox, ".pad tfoot") == "Total0102030"

    with urllib.request.urlopen(f"{server.http}/v1/games:audit", log.encode()) as answer:
        verdict = json.load(answer)["verdict"]
    payload = base64.b64decode(verdict["payload"]).replace(b"Chen", b"Dora")
    changed = verdict | {"payload": base64.b64encode(payload).decode()}
    firefox.navigate(f"{server.http}/#verify")
    for given, seal in ((verdict, "Genuine"), (changed, "Not genuine")):
        _enter(firefox, ".intake .field textarea", json.dumps(given))
        _press(firefox, "Check the signature")
        assert _text(firefox, ".seal h3") == seal
