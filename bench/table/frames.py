"""Frames on time with the CPU throttled four times: `python -m bench.table.frames`.

It counts the frames made against the 60 a second that were due. Each scene is timed in two ways:
by the frames that Chromium draws, taken from its trace, and by a script's animation frames. Such a
script makes the page work out every moving card's style at each frame, which it otherwise leaves
to the compositor. Either way can give the lower figure.
"""

import json

from tests.driver import DESKTOP, PHONE, Table, chromium
from tests.games import BUILD_LONGEST, LONGEST_COLUMN, won_game
from tests.harness import Server

ROUNDS = 5
PERIOD_MS = 1000 / 60
DRAG_MS, DEAL_MS, CASCADE_MS = 1500, 1000, 4000

# Waits for the sign that a scene has started: a count of animations, or a selector.
# It then marks the trace and, if asked, notes the animation frames.
WATCH = """([sign, ms, byScript]) => {
  const hasStarted = () => typeof sign === "number"
    ? document.getAnimations().filter((a) => a.currentTime > 0).length >= sign
    : document.querySelector(sign);
  window.watching = (async () => {
    while (!hasStarted()) await new Promise((resume) => setTimeout(resume, 4));
    const [{ startTime }, times] = [performance.mark("scene"), []];
    if (!byScript) await new Promise((resume) => setTimeout(resume, ms));
    while (performance.now() < startTime + ms) times.push(await new Promise(requestAnimationFrame));
    return times;
  })();
}"""


def drag(table):
    table.deal(LONGEST_COLUMN, moves=BUILD_LONGEST)
    x, y = table.point("KS")
    # Chromium's own gesture moves the pointer at every frame, as a hand does.
    gesture = {"x": x, "y": y, "xDistance": -0.8 * x, "speed": int(0.4 * x)}
    gesture["gestureSourceType"] = "touch"
    return ".lifted", DRAG_MS, lambda: table.devtools.send("Input.synthesizeScrollGesture", gesture)


def deal(table):
    box = table.deal().button("Deal Again").bounding_box()
    return 28, DEAL_MS, lambda: table.page.mouse.click(box["x"] + 20, box["y"] + 20)


def cascade(table):
    game = won_game()
    table.deal(game.deal, moves=game.moves[:-1])
    return ".flown", CASCADE_MS, lambda: table.click(game.moves[-1])


def drawn_times(trace, ms):
    events = json.loads(trace)["traceEvents"]
    start = next(event["ts"] for event in events if event["name"] == "scene")
    times = [(e["ts"] - start) / 1000 for e in events if e["name"] == "Display::DrawAndSwap"]
    return sorted(time for time in times if 0 <= time <= ms)


def frames_on_time(browser, table, scene, by_script):
    """How many frames were on time, and how many there should have been."""
    sign, ms, act = scene(table)
    table.page.wait_for_timeout(3000)
    table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    if not by_script:
        browser.start_tracing(page=table.page, categories=["viz", "blink.user_timing"])
    table.page.evaluate(WATCH, [sign, ms, by_script])
    act()
    times = table.page.evaluate("watching")
    if not by_script:
        times = drawn_times(browser.stop_tracing(), ms)
    table.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    due = round(ms / PERIOD_MS)
    return min(len(times), due), due


def main():
    with Server() as server, chromium() as browser:
        for name, device in {"desktop": DESKTOP, "phone": PHONE}.items():
            context = browser.new_context(base_url=server.url, **{**device, "has_touch": True})
            table = Table(context.new_page())
            for scene in (drag, deal, cascade):
                for way, by_script in {"drawn": False, "by script": True}.items():
                    runs = [frames_on_time(browser, table, scene, by_script) for _ in range(ROUNDS)]
                    on_time, due = map(sum, zip(*runs, strict=True))
                    print(
                        f"{name} {scene.__name__}, {way}: {on_time / due:.1%} of {due}", flush=True
                    )
            context.close()


if __name__ == "__main__":
    main()
