"""The window's speed at 1920x1080, with six players and 52 cards, while Master thinks.

python -m tests.benchmarks.frames [SCENARIO ...]

It needs a display that large, and `memory` and `gamepad` need Linux.
`large` goes up to 5120x2880: SDL_VIDEODRIVER=dummy will do.

It first says by which path the frames reach the screen. On X11, SDL_FRAMEBUFFER_ACCELERATION=1 measures the other one.
"""

import argparse
import gc
import itertools
import os
import random
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

import pygame

from durak.ai.opponents import LEVELS, decide
from durak.engine import PRESETS, Rules
from durak.storage.settings import GameSetup
from durak.ui import loop, routes
from durak.ui.gfx import art
from durak.ui.screens.play import PlayScreen
from tests.ui.devices.virtual_pad import VirtualPad
from tests.ui.driver import Driver, record
from tests.ui.monkey import random_setup

FRAME = 1 / 60
clock = time.perf_counter


def timed(action, *args):
    began = clock()
    action(*args)
    return 1000 * (clock() - began)


def spread(times):
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, worst {max(times):.0f} ms ({len(times)})"


def megabytes(key):
    gc.collect()
    status = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in status if line.startswith(key)) // 1024


def tell_path(app):
    """As SDL 2 chooses it: Windows and X11 can take the pixels directly, and only Windows does so unasked."""
    driver, setting = pygame.display.get_driver(), os.environ.get("SDL_FRAMEBUFFER_ACCELERATION")
    direct = setting.lower() in ("0", "false", "software") if setting else driver == "windows"
    path = "handed over directly" if direct else "sent through a texture"
    if driver in ("dummy", "offscreen"):
        path = "never shown"
    flip = statistics.median(timed(app.window.flip) for _ in range(60))
    print(
        f"video driver {driver}, SDL_FRAMEBUFFER_ACCELERATION={setting or '(unset)'}: frames of {app.canvas.size} "
        f"are {path}; a flip alone takes {flip:.1f} ms of {'processor' if clock is time.thread_time else 'clock'} time"
    )


def sit_down(driver, number=1, **rules):
    driver.app.profile.settings.set(setup=GameSetup("", {"deck": 52, "players": 6, **rules}, (LEVELS[-1],)))
    driver.app.go(routes.numbered_deal(driver.app, number))


def first_frames(driver, number=1):
    """The times of the frames from the click that deals until the table has been drawn."""
    times = [timed(sit_down, driver, number) + timed(driver.step, FRAME)]
    while driver.app.arriving:
        times.append(timed(driver.step, FRAME))
    return times


def cold(driver, _options):
    """Before anything has been preloaded, as for `durak play FILE`, which loads the code before its first frame."""
    loading = timed(routes.numbered_deal.load)
    times = first_frames(driver) + [timed(driver.step, FRAME) for _ in range(60)]
    print(f"a table at once: {loading:.0f} ms for its code, then until a second into the deal {spread(times)}")
    driver.app.go()


def play(driver, options):
    app, frames, drawing, cards = driver.app, [], [], []
    spare = app.display.surface.copy()
    app.display.paint = lambda screens, paint=app.display.paint: drawing.append(timed(lambda: paint(screens)))

    def blit_cards(images):
        for image, place in images:
            spare.blit(image, place, special_flags=pygame.BLEND_PREMULTIPLIED)

    first = []
    for frame in range(round(options.seconds * 60)):
        if not isinstance(app.screen, PlayScreen):
            first += first_frames(driver, frame + 1)
        screen, canvas = app.screen, app.canvas
        if screen.awaited and frame % 40 == 0:
            screen.table._selection.make(decide(screen.view, "skilled", 1))
        driver.mouse(pygame.MOUSEMOTION, (300 + frame * 3 % 450, 520), rel=(3, 0), buttons=(0, 0, 0))
        frames.append(timed(driver.step, FRAME))
        if frame % 10 == 0:
            spots = [
                (sprite.face, sprite.goal)
                for sprite in screen.table._scene.sprites.by_piece.values()
                if not sprite.goal.buried
            ]
            images = [
                (art.card_sprite(face, canvas.px(spot.width), canvas.style, spot.angle), canvas.pixels(spot.rect))
                for face, spot in spots
            ]
            cards.append(timed(blit_cards, images))
    del app.display.paint
    frames += first
    in_time = 100 * sum(took < 16 for took in frames) / len(frames)
    print(f"frames, the pointer always moving: {spread(frames)}; {in_time:.1f}% under 16 ms")
    print(f"of these, the worst from dealing until the table is drawn: {max(first):.0f} ms")
    if sys.platform == "linux":
        print(f"peak memory so far: {megabytes('VmHWM')} MB")
    drawn, bare = map(statistics.mean, (drawing, cards))
    print(f"drawing {drawn:.2f} ms on average: {drawn / bare:.2f} times a bare blit of the same cards ({bare:.2f} ms)")


def family(driver, options):
    """Leads put together from a hand of thirty cards, and six seats that throw in at any time."""
    app, rng = driver.app, random.Random(1)

    def tell(name, frames):
        print(f"{name}: {spread(frames)}; {100 * sum(took < 16 for took in frames) / len(frames):.1f}% under 16 ms")

    def frame(number):
        driver.mouse(pygame.MOUSEMOTION, (300 + number * 3 % 450, 520), rel=(3, 0), buttons=(0, 0, 0))
        return timed(driver.step, FRAME)

    def click(point):
        driver.press(point)
        driver.release(point)

    frames, deck = [], [str(card) for card in Rules().cards]
    while len(frames) < options.seconds * 30:
        rng.shuffle(deck)
        hands = [" ".join(deck[:30]), " ".join(deck[30:])]
        driver.open(record(hands, extras={"levels": ["master"]}, **PRESETS["prostoy"].to_dict()))
        driver.until(lambda: not app.arriving)
        selection = app.screen.table._selection
        for _ in range(5):
            click(driver.at(rng.choice(sorted(selection.joiners))))
            frames += [frame(len(frames) + step) for step in range(20)]
        click(driver.widget("lead").rect.center)
        frames += [frame(len(frames) + step) for step in range(300)]
        assert len(app.screen.session.game.moves[0].cards) == 5
    tell("leads of five from thirty cards", frames)

    frames, early, deals = [], 0, itertools.count(1)
    while len(frames) < options.seconds * 60:
        if not (frames and isinstance(app.screen, PlayScreen)):
            sit_down(driver, next(deals), early_throw_in=True, jokers=True, hidden_trump=True)
            driver.until(lambda: not app.arriving)
        screen, session = app.screen, app.screen.session
        made, to_act = len(session.game.moves), session.game.to_act
        if len(frames) % 90 == 0 and (screen.awaited or screen.may_throw_early):
            screen.table._selection.make(
                decide(screen.view, "skilled", 1) if screen.awaited else screen.view.early_moves[0]
            )
        frames.append(frame(len(frames)))
        early += any(move.seat != to_act for move in session.game.moves[made : made + 1])
    tell(f"six seats, with {early} early throw-ins", frames)


def resize(driver, options):
    sit_down(driver)
    driver.until_asked()
    steps = min(120, round(2 * options.seconds))
    sizes = [(1920 - 8 * step, 1080 - 4 * step) for step in (*range(steps), *range(steps, -1, -1))]
    print(f"frames of a resize: {spread([timed(driver.resize, size) for size in sizes])}")


def large(driver, options):
    def frames(name, inputs):
        times = [timed(action, *arguments) + timed(driver.step, FRAME) for action, *arguments in inputs]
        print(f"    {name}: {spread(times)}; {sum(took < 16 for took in times)} under 16 ms")

    def point(x):
        driver.mouse(pygame.MOUSEMOTION, (x, 400), rel=(3, 0), buttons=(0, 0, 0))

    def deal():
        while app.screen.table._animator.dealing:
            yield point, 0

    def move_if_asked():
        if app.screen.awaited:
            app.screen.table._selection.make(decide(app.screen.view, "skilled", 1))

    app = driver.app
    for size in ((4480, 2520), (5120, 2880)):
        print(f"at {size[0]}x{size[1]}")
        app.go()
        driver.resize(size)
        driver.until(lambda: not app.busy)
        frames("pointing along the main menu", [(point, x) for x in range(40, 1040, 10)])
        for visit in ("first", "second"):
            took = timed(app.go, routes.settings(app)) + timed(driver.step)
            print(f"    a page's first frame, at the {visit} visit: {took:.0f} ms")
            frames("scrolling", [(app.screen.scroll_to, offset) for offset in range(1, 41)])
            app.go()
            driver.step()
        print(f"    the worst until a table is drawn: {max(first_frames(driver)):.0f} ms")
        frames("a deal for six", deal())
        frames("the play that follows", [(move_if_asked,)] * round(15 * options.seconds))


def share_of_a_core(app, seconds):
    """Runs the real loop."""
    app.running, app.close = True, lambda: None
    threading.Timer(seconds, app.quit).start()
    began = time.process_time()
    loop.run(app)
    return f"{100 * (time.process_time() - began) / seconds:.1f}%"


def gamepad(driver, options):
    """What SDL's virtual gamepad adds to an idle table, and how long SDL takes to start looking for pads."""
    app, seconds, pads = driver.app, options.seconds / 6, driver.app.input.gamepads
    sit_down(driver)
    driver.until_asked()
    driver.post(pygame.WINDOWFOCUSGAINED)
    driver.until(lambda: not app.busy)
    pads.started = True  # so that the loop leaves it
    print(f"idle, before SDL looks for pads: {share_of_a_core(app, seconds)} of a core")
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"  # under a bare Xvfb no window has the focus
    print(f"starting to look for pads: {timed(pads.start):.1f} ms")
    pad = VirtualPad()
    print(f"idle, with a pad at rest: {share_of_a_core(app, seconds)}")
    is_noise, tremors = pads.is_noise, itertools.cycle((0.02, -0.03))

    def trembling(event):  # each event brings on the next, so SDL has one whenever it is asked
        if event.type == pygame.CONTROLLERAXISMOTION:
            pad.tilt(event.axis, next(tremors))
        return is_noise(event)

    pads.is_noise = trembling
    pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, 0.1)
    print(f"idle, with a trembling stick: {share_of_a_core(app, seconds)}")
    pads.is_noise = is_noise
    pad.pull_out()


def idle(driver, options):
    """The share of a core that a table takes while it waits for the player."""
    app, seconds = driver.app, options.seconds / 6
    for room in art.ROOMS:
        app.set(room=room)
        sit_down(driver)
        driver.until_asked()
        driver.post(pygame.WINDOWFOCUSGAINED)
        driver.until(lambda: not app.busy)
        assert app.idle_clock is not None
        print(f"idle and living, in the {room}: {share_of_a_core(app, seconds)} of a core")
    app.set(room=options.room, motion=False)
    driver.until(lambda: not app.busy)
    print(f"idle with motion off: {share_of_a_core(app, seconds)}")
    app.set(motion=True)
    driver.until(lambda: not app.busy)
    driver.post(pygame.WINDOWFOCUSLOST)
    print(f"idle in the background: {share_of_a_core(app, seconds)}")
    driver.screen.make(driver.screen.view.legal_moves[0])
    driver.post(pygame.WINDOWMINIMIZED)
    print(f"minimised, with the opponents to move: {share_of_a_core(app, seconds)}")
    driver.post(pygame.WINDOWRESTORED)
    driver.post(pygame.WINDOWFOCUSGAINED)


def memory(driver, options):
    app, rng, sizes = driver.app, random.Random(1), {}
    app.set(animation="none")
    for game in range(1, options.games + 1):
        app.profile.settings.set(setup=GameSetup() if game % 100 == 1 else random_setup(rng))
        app.go(routes.new_game(app))
        screen = app.screen
        while screen.view.result is None:  # every position is laid out, and every eighth drawn
            session = screen.session
            level = "master" if game % 100 == 1 else "casual"
            session.play(decide(session.view(session.game.to_act), level, game))
            if len(session.game.moves) % 8 == 0 or session.game.result:
                screen.jump()
                driver.step()
        driver.until(lambda screen=screen: app.screen is not screen)
        driver.step()
        if game % 25 == 0 or game == options.games:
            sizes[game] = megabytes("VmRSS")
    print(f"resident megabytes after so many games: {sizes}; peak {megabytes('VmHWM')}")


SCENARIOS = {scenario.__name__: scenario for scenario in (cold, play, family, resize, gamepad, idle, memory, large)}


def main():
    global clock
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO", help=f"of {', '.join(SCENARIOS)} (default: all)")
    parser.add_argument("--seconds", type=float, default=60, help="of play; the other scenarios scale with it")
    parser.add_argument("--games", type=int, default=200, help="for `memory`")
    parser.add_argument("--room", choices=art.ROOMS, default=art.ROOMS[0])
    parser.add_argument("--cpu-time", action="store_true", help="time frames by the processor, on a busy machine")
    options = parser.parse_args()
    if unknown := set(options.scenarios) - set(SCENARIOS):
        parser.error(f"no such scenario: {', '.join(sorted(unknown))}")
    wanted = [scenario for name, scenario in SCENARIOS.items() if name in (options.scenarios or SCENARIOS)]
    clock = time.thread_time if options.cpu_time else time.perf_counter
    os.environ.update(SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), window=(1920, 1080), language="en", tutorial_offered=True, room=options.room)
        driver.resize((1920, 1080))
        if cold in wanted:
            wanted.pop(0)(driver, options)
        while driver.app.busy:  # a moment in the menus, as any player spends
            driver.step(FRAME)
        tell_path(driver.app)
        for scenario in wanted:
            scenario(driver, options)


if __name__ == "__main__":
    main()
