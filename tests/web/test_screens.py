"""Every screen, by axe and by its own measurements. Set VOICEGM_SCREENSHOTS to a folder to see them."""

import os
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scripts import browser
from scripts.browser import records, send

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
LOOKS = [("light", 320, 568, 100), ("dark", 390, 780, 100), ("light", 320, 568, 200), ("dark", 1024, 768, 100)]
MISFITS = """() => {
  const named = (element) => element.outerHTML.slice(0, 90), main = document.querySelector("main");
  const small = [...document.querySelectorAll("a, button, input, select, summary")].filter((element) => {
    const {width, height} = element.getBoundingClientRect();
    return width && Math.min(width, height) < 47.9;
  });
  return [...small, ...[document.documentElement, main].filter((one) => one.scrollWidth > one.clientWidth)].map(named);
}"""


def check(page, name):
    axe = Axe()
    for number, (colours, width, height, text) in enumerate(LOOKS):
        page.emulate_media(color_scheme=colours, reduced_motion="reduce")
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("size => document.documentElement.style.fontSize = size", f"{text}%")
        if folder := os.environ.get("VOICEGM_SCREENSHOTS"):
            page.screenshot(path=Path(folder) / f"{name}-{number}.png", full_page=True)
        assert page.evaluate(MISFITS) == [], (name, width, text)
        if number < 2:
            found = axe.run(page, options={"runOnly": TAGS})
            assert found.violations_count == 0, (name, colours, found.generate_report())


def visit(page, link, shows):
    page.get_by_role("link", name=link).first.click()
    page.get_by_text(shows).first.wait_for()
    check(page, link.lower())


def test_every_screen(phone, installed):
    page = phone("", scripts=[browser.PLAYED_MICROPHONE])
    page.get_by_role("radio", name="Rat-Kebab").check()
    expect(page.get_by_role("listitem")).to_have_count(3)
    check(page, "welcome")

    assert send(page, "new character called Marcille")["status"] == "question"
    check(page, "question")
    page.get_by_role("button", name="wizard", exact=True).click()
    assert records(page, 2)[-1]["state"]["creatures"]["marcille"]["class"] == "wizard"

    # The first screen takes no seed, and what is on the others must not depend on luck.
    page.goto(f"{installed.address}?seed=1")
    for line in ["new game of rat kebab", "new wizard called Marcille", "new fighter called Laius", "new dungeon"]:
        state = send(page, line)["state"]
    for turn in range(4):
        send(page, "remove the monsters")
        send(page, "heal everyone to full")
        ways = list(state["delve"]["exits"])
        state = send(page, f"go {ways[-turn % len(ways)]}")["state"]
    for line in ["remove the monsters", "heal everyone to full", "add a basilisk", "Laius is poisoned"]:
        send(page, line)
    state = send(page, "roll initiative")["state"]
    acting = state["fight"]["order"][state["fight"]["turn"]]
    expect(page.get_by_role("link", name="Their turn")).to_contain_text(acting, ignore_case=True)
    expect(page.get_by_role("link", name="Laius")).to_contain_text("poisoned")
    dice = send(page, "roll two d six")["dice"]
    expect(page.get_by_role("list", name="Dice")).to_have_text("".join(f"{die['face']} d6" for die in dice))
    browser.listen(page)
    check(page, "fight")

    had = len(records(page, 1))
    page.get_by_role("button", name="Undo").click()
    page.get_by_role("button", name="Repeat").click()
    undone, repeated = records(page, had + 2)[had:]
    assert undone["command"]["kind"] == "undo"
    assert repeated["say"] == undone["say"]

    visit(page, "Marcille", "Strength")
    visit(page, "Map", "You are here")
    expect(page.get_by_role("region", name="Rooms").get_by_role("listitem")).to_have_count(
        len(state["delve"]["explored"])
    )
    visit(page, "Help", "Right now")
    visit(page, "Games", "rat kebab 1")
    visit(page, "Settings", "Wake word")
    page.get_by_role("textbox", name="Wake word").fill("Bob")
    page.keyboard.press("Enter")
    expect(page.get_by_text("I now answer to Bob.")).to_contain_text("short")
    page.get_by_role("link", name="Play").click()
    expect(page.get_by_text("Listening for “Bob”")).to_be_visible()
    page.get_by_role("button", name="Pocket mode").click()
    page.get_by_role("button", name="Unlock").click()
    page.evaluate("document.fullscreenElement && document.exitFullscreen()")
    check(page, "pocket")
