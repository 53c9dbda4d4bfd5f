"""A recording as the microphone, and no network."""

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from scripts import browser
from scripts.browser import play_into_microphone, records, send
from tests.engines.speaking import talk
from tests.playing import new_table
from voicegm.audio.samples import RATE

FIGHTS = {
    "copper": ([], ["new fighter called Alice", "add a troll", "roll initiative", "Alice attacks the troll"]),
    "rat-kebab": (
        ["new fighter called Alice", "you be the referee"],
        ["add a basilisk", "Alice tells the basilisk that dinner is ready", "Alice attacks the basilisk"],
    ),
    "heartbreaker": (["new sailor called Alice"], ["add a skeleton", "Alice attacks the skeleton", "end combat"]),
}
VOICES = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
const voices = [{name: "Cloud", lang: "en-US", default: true, localService: false},
                {name: "Near", lang: "en-GB", default: false, localService: true}];
Object.defineProperty(window, "speechSynthesis", {value: {
  getVoices: () => voices,
  speak(utterance) { if (utterance.text) { spoken.push(utterance); this.speaking = true; } },
  cancel() { this.speaking = false; },
}});
window.locks = [];
navigator.wakeLock.request = async () => (locks.push({release() { this.released = true; }}), locks.at(-1));
"""
"""Headless Chromium has neither voices nor a screen. Like Safari's, these voices never tell that they have ended."""
WORKERS = """
window.workers = {};
window.Worker = class extends Worker {
  constructor(url, options) {
    super(url, options);
    workers[options.name] = this;
  }
  postMessage(...values) {
    if (this.backlog) this.backlog.push(values);
    else super.postMessage(...values);
  }
  async workThroughBacklog() {
    for (let values; (values = this.backlog.shift());) {
      super.postMessage(...values);
      await new Promise((resolve) => this.onmessage = ({data}) => data.id === values[0].id && resolve());
    }
    this.backlog = undefined;
  }
};
"""
"""So that one can be killed, or be slow to get to what it is sent."""


@pytest.mark.parametrize("rules", FIGHTS)
def test_a_fight_is_played_by_voice_and_resumed(rules, phone):
    typed, spoken = FIGHTS[rules]
    page = phone(f"?rules={rules}&seed=1", [browser.PLAYED_MICROPHONE])
    for line in ["party status", *typed]:
        send(page, line)
    browser.listen(page)
    table = new_table(rules, typed)
    for count, line in enumerate(spoken, len(typed) + 2):
        play_into_microphone(page, talk(f"Oracle, {line}."), hurry=True)
        record = records(page, count)[-1]
        assert (record["status"], record["say"], bool(record["at"])) == ("done", table.hear(line).say, True)
    page.reload()
    assert send(page, "party status")["state"] == record["state"]


def test_the_browsers_own_microphone_is_heard(phone, tmp_path):
    """Its recording waits for nobody, and has gaps on a busy machine. So the command is said again and again."""
    soundfile.write(recording := tmp_path / "flips.wav", np.tile(talk("Oracle, flip a coin."), 20), RATE)
    browser.listen(page := phone(microphone=recording))
    page.wait_for_function("() => records.some(({record}) => record.status === 'done')")
    assert {"kind": "flip"} in [record["command"] for record in records(page, 1)]


@pytest.mark.thorough
def test_listening_through_all_that_happens_to_a_phone(phone):
    page = phone(scripts=[browser.PLAYED_MICROPHONE, VOICES])
    flip, roll = (talk(f"Oracle, {line}.")[RATE // 2 : -RATE] for line in ("flip a coin", "roll two d six"))

    def finish_speaking():
        page.evaluate("speechSynthesis.speaking = false")
        expect(page.get_by_text("Speaking", exact=True)).to_have_count(0)

    def last_spoken():
        return page.evaluate("spoken.at(-1).text")

    page.evaluate("microphoneTrouble = 'NotAllowedError'")
    page.get_by_role("button", name="Start listening").click()
    expect(page.get_by_text("The microphone was refused")).to_be_visible()
    assert send(page, "add an ogre")["say"] == last_spoken()
    assert page.evaluate("spoken.map(({voice}) => voice.name)")[-1] == "Near"
    page.evaluate("microphoneTrouble = null")
    browser.listen(page)
    assert page.evaluate("locks.at(-1).released") is None

    # It is deaf while it speaks, which here goes on until it is ended.
    send(page, "help")
    play_into_microphone(page, flip)
    finish_speaking()
    play_into_microphone(page, roll)
    assert [record["heard"] for record in records(page, 3)] == ["add an ogre", "help", "roll two d six"]

    page.evaluate("microphoneTrouble = 'NotReadableError'; openings.at(-1).stop()")
    expect(page.get_by_text("I've lost the microphone")).to_be_visible()
    page.evaluate("microphoneTrouble = null")
    expect(page.get_by_text("I'm listening again")).to_be_visible()
    assert last_spoken() == "I'm listening again."
    finish_speaking()

    page.get_by_role("button", name="Pocket mode").click()
    for x, y in [(200, 640), (60, 700), (200, 170), (30, 400), (200, 640), (200, 90)]:
        page.mouse.click(x, y)
    play_into_microphone(page, flip)
    assert records(page, 4)[-1]["heard"] == "flip a coin"
    page.get_by_role("button", name="Unlock").click()
    page.get_by_role("button", name="Confirm").click()

    send(page, "push to talk")
    finish_speaking()
    play_into_microphone(page, flip)
    page.get_by_role("button", name="Hold to talk").hover()
    page.mouse.down()
    play_into_microphone(page, talk("Roll two d six.")[RATE // 2 : -RATE])
    page.mouse.up()
    assert [record["heard"] for record in records(page, 6)[4:]] == ["push to talk", "roll two d six"]

    send(page, "goodbye")
    expect(page.get_by_role("button", name="Start listening")).to_be_visible()
    page.wait_for_function("() => locks.every(({released}) => released) && openings.at(-1).readyState === 'ended'")


@pytest.mark.thorough
def test_a_command_is_dropped_by_stop_and_a_dead_recogniser_is_replaced(phone):
    page = phone(scripts=[browser.PLAYED_MICROPHONE, WORKERS])
    flip, roll = (talk(f"Oracle, {line}.")[RATE // 2 :] for line in ("flip a coin", "roll two d six"))
    browser.listen(page)
    for stopping in (False, True):
        page.evaluate("workers.core.backlog = []")
        play_into_microphone(page, flip)
        if stopping:
            page.get_by_role("button", name="Stop").click()
        page.evaluate("workers.core.workThroughBacklog()")
    send(page, "party status")
    assert [record["heard"] for record in records(page, 2)] == ["flip a coin", "party status"]

    browser.listen(page)
    page.evaluate("workers.networks.terminate()")
    play_into_microphone(page, flip)
    expect(page.get_by_text("My hearing stopped")).to_be_visible()
    expect(page.get_by_text("Listening for")).to_be_visible()
    play_into_microphone(page, roll)
    assert [record["heard"] for record in records(page, 3)[2:]] == ["roll two d six"]

    page.evaluate("workers.networks.onerror(new Event('error'))")
    play_into_microphone(page, flip)
    expect(page.get_by_text("Start listening again, or type")).to_be_visible()
    expect(page.get_by_role("button", name="Start listening")).to_be_visible()


def test_it_and_a_screen_reader_take_turns(phone):
    page = phone(scripts=[VOICES])
    say = send(page, "flip a coin")["say"]
    assert page.locator("[aria-live=polite]").count() == 0
    assert page.evaluate("[spoken.at(-1).text, speechSynthesis.speaking]") == [say, True]
    page.keyboard.press("Tab")
    assert page.evaluate("speechSynthesis.speaking") is False

    page.get_by_role("link", name="Settings").click()
    page.get_by_role("slider").fill("1.5")
    page.wait_for_function("() => spoken.at(-1).rate === 1.5")
    page.get_by_role("checkbox", name="I use a screen reader").check()
    page.get_by_role("link", name="Play").click()
    spoken = page.evaluate("spoken.length")
    say = send(page, "roll a d six")["say"]
    expect(page.locator("[aria-live=polite]", has_text=say)).to_have_count(1)
    assert page.evaluate("spoken.length") == spoken

    page.get_by_role("link", name="Settings").click()
    page.get_by_role("checkbox", name="I use a screen reader").uncheck()
    page.get_by_role("link", name="Play").click()
    send(page, "flip a coin")
    page.evaluate("spoken.at(-1).onerror({error: 'synthesis-failed'})")
    expect(page.locator("[aria-live=polite]", has_text="voices do not work")).to_have_count(1)
