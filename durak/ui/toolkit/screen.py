"""What every screen shares: its controls, the focus among them, and their tips."""

from collections.abc import Iterable
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Protocol, TypeVar

from pygame import FRect, Vector2

from durak.storage.profile import Profile
from durak.storage.settings import Settings
from durak.ui.gfx.canvas import Canvas
from durak.ui.input import SIDEWAYS, TURNS, UP_DOWN, Command, Device, Input, Motion, Press, Release, Typed, in_use
from durak.ui.toolkit import focus
from durak.ui.toolkit.listener import Listener
from durak.ui.toolkit.sound import Sounds
from durak.ui.toolkit.swipe import Scroller, Swipe, rows_of
from durak.ui.toolkit.tips import draw_tip
from durak.ui.toolkit.widgets import IconButton, Tabs, Widget

if TYPE_CHECKING:  # a session loads the computer players, which the first frame does not need
    from durak.play.session import Session
    from durak.play.talk import Talk

FINGER_TARGET = 44  # a finger finds a control as if it were at least this wide and tall
FINGER_REACH = 6  # and from this far beyond its edge
AnyWidget = TypeVar("AnyWidget", bound=Widget)


class Host(Protocol):
    """What a screen may use of the application that shows it."""

    profile: Profile
    player_lock: Connection | None  # which keeps other windows from this player; None until one is chosen
    screens: list["Screen"]
    sounds: Sounds
    listener: Listener
    clock: float  # seconds since the window opened
    dirty: bool  # set it to have the next frame drawn
    last_finished: "Session | None"

    @property
    def settings(self) -> Settings: ...
    @property
    def screen(self) -> "Screen": ...
    @property
    def canvas(self) -> Canvas: ...
    @property
    def pointer(self) -> Vector2: ...
    @property
    def talk(self) -> "Talk": ...

    @property
    def by_keyboard(self) -> bool:
        """Whether the last input came from the keyboard or a gamepad."""

    @property
    def motion(self) -> float:
        """How long animations take, as a factor; 0 for none."""

    @property
    def idle_clock(self) -> float | None:
        """The seconds for which a room's quiet motion has run, in coarse ticks. None while that is stopped."""

    @property
    def budget(self) -> float:
        """The seconds that a screen may spend on thinking in this frame."""

    def set(self, **values: object) -> None:
        """Stores these settings, and applies them."""

    def push(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def replace(self, screen: "Screen") -> None: ...

    def go(self, *screens: "Screen") -> None:
        """Closes every screen but the main menu, and opens these."""

    def start_with(self, screen: "Screen") -> None:
        """Closes every screen, and makes this one the first."""

    def switch_to(self, profile: Profile, lock: Connection | None) -> None:
        """Gives the window to another player, and releases the last one's lock."""

    def begin_fade(self) -> None:
        """Keeps the last frame over the next ones, and fades it out."""

    def end_fade(self) -> None: ...

    def end_gesture(self) -> None:
        """Drops a press that follows at once, on the same spot or key."""

    def toast(self, text: str) -> None: ...
    def quit(self) -> None: ...


class Strip(Protocol):
    """A band across the bottom of the window. The screen is drawn smaller above it, so that it covers nothing."""

    @property
    def spoken(self) -> str: ...
    def height(self, window: Canvas) -> float: ...
    def draw(self, window: Canvas, rect: FRect) -> None: ...


class Screen:
    """One entry of the application's stack. Only the top one gets input and updates."""

    overlay = False  # whether the screen below shows through
    over_scenery = False  # whether only its scenery does: half a title or a button would stick out from a large page
    has_table = False  # whether it is first drawn only once a table's pictures are ready
    strip: Strip | None = None  # it stays under any overlay
    lively = False  # whether it is drawn anew at each tick of the host's `idle_clock`
    wants_key = False  # whether it gets a pressed `Key` in place of its command
    takes_text = False  # whether it gets typed letters even while no field has the focus
    is_keyboard = False  # whether keys and buttons have only their usual meanings on it, as in a field

    def __init__(self, app: Host) -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.focus = ""
        self.swipe = Swipe()
        self._pressed = ""
        self._explained = ""  # the control whose tip a finger has asked for
        self._stale = True

    @property
    def canvas(self) -> Canvas:
        return self.app.canvas

    @property
    def place(self) -> str:
        """The room whose music and ambience are played. If empty, the screen below decides."""
        return ""

    @property
    def notice_y(self) -> float:
        """Where the middle of a notice goes; by default at the top."""
        return 0.0

    @property
    def notice_place(self) -> FRect | None:
        """The box that a notice fills instead, on a screen with faces at the top."""
        return None

    @property
    def pressing(self) -> bool:
        """Whether the pointer is down on a control."""
        return bool(self._pressed)

    @property
    def moving(self) -> bool:
        """Whether the next frame will differ from this one without any input."""
        return False

    @property
    def working(self) -> bool:
        """Whether it needs frames to get on, even with nothing new to show."""
        return False

    def build(self) -> None:
        """Adds the widgets, from the canvas's size and the state as it now is."""

    def update(self, elapsed: float) -> None:
        """Advances the screen by one frame. Only the top screen is updated."""

    def render(self, canvas: Canvas) -> None:
        """Makes the images that are kept from frame to frame. It is called before each `draw`."""

    def loading_steps(self) -> Iterable[object]:
        """Of a screen with a table: makes the images of its first frame, a few at each step."""
        return ()

    def finish_loading(self) -> None:
        """Loads whatever is still missing, before the screen is drawn as the backdrop of a dialog."""

    def paint(self, canvas: Canvas) -> None:
        """Draws what lies under the widgets."""
        canvas.lay_felt()

    def back(self) -> None:
        self.app.pop()

    def take_file(self, path: Path) -> bool:
        """Returns whether it has dealt with a file or folder that was dropped onto the window."""
        return False

    def interrupt(self) -> None:
        """Ends any gesture. It is called when the window loses the focus or is resized, or a screen opens."""
        self._pressed = self._explained = ""
        self.swipe.stop()

    def add(self, widget: AnyWidget) -> AnyWidget:
        self.widgets.append(widget)
        return widget

    def refresh(self) -> None:
        self._stale = True
        self.app.dirty = True

    def prepare(self) -> None:
        if self._stale:
            self._stale = False
            self.widgets = []
            self.build()

    def control(self, name: str) -> Widget | None:
        return next((widget for widget in self.widgets if widget.name == name and widget.active), None)

    @property
    def focused(self) -> Widget | None:
        """The control that has the focus. It may be disabled."""
        return next((widget for widget in self.stops() if widget.name == self.focus), None)

    @property
    def sections(self) -> Tabs[object] | None:
        """Its tabs, which can be turned without the focus."""
        return next((widget for widget in self.widgets if isinstance(widget, Tabs) and widget.active), None)

    def stops(self) -> list[Widget]:
        """The controls that the focus can be moved to, in their order."""
        return [widget for widget in self.widgets if widget.focusable]

    def control_at(self, point: Vector2) -> Widget | None:
        return next((widget for widget in reversed(self.widgets) if widget.name and widget.contains(point)), None)

    def aim(self, point: Vector2) -> Vector2:
        """Moves a finger's point that has hit nothing onto the nearest control, if one is within its reach."""
        if self.target_at(point) != self.target_at(Vector2(-1, -1)):
            return point
        near = []
        for widget in self.widgets:
            rect = widget.rect.clip(widget.clip) if widget.clip else widget.rect
            reach = [max(2 * FINGER_REACH, FINGER_TARGET - side) for side in rect.size]
            if widget.name and rect and rect.inflate(reach).collidepoint(point):
                near.append(Vector2(FRect(point, (0, 0)).clamp(rect.inflate(-2, -2)).topleft))
        return min(near, key=point.distance_to, default=point)

    def scroller_at(self, point: Vector2) -> Scroller | None:
        """What a drag that begins at this point scrolls, if anything."""
        widget = self.control_at(point)
        return rows_of(widget.scroll_rows, widget.row_height, self.refresh) if widget and widget.scroll_rows else None

    def target_at(self, point: Vector2) -> object:
        """What a click here would hit, as a value that is equal for as long as that stays the same."""
        widget = self.control_at(point)
        return (widget.name, widget.enabled) if widget else None

    def offered_commands(self) -> frozenset[Command]:
        """The commands of its controls. A key that several commands share means the one that is offered."""
        turns = () if self.has_table else TURNS  # even without tabs, so that a trigger never presses a button
        return frozenset(widget.command for widget in self.widgets if widget.command).union(turns)

    def spoken_keys(self) -> dict[str, tuple[Command, ...]]:
        """The keys that work here without a control, by what they do, for speech's list of keys."""
        return {}

    def handle(self, action: Input) -> None:
        """Gives an action to the control under the pointer, or to the one that has the focus."""
        focused = self.control(self.focus)
        match action:
            case Press(point, secondary=False):
                self._press(point)
            case Press(point) if in_use.device is Device.FINGER and (widget := self.control_at(point)) and widget.tip:
                self._pressed, self._explained = self._pressed if widget.slides else "", widget.name
            case Motion(point):
                self._move(point)
            case Release(point):
                self._release(point)
            case Typed(text) if focused:
                focused.take_text(text)
                self._after_typing(focused)
            case Command():
                self._pressed = ""  # the command may change what the pressed control would do
                self.swipe.stop()
                if not (focused and focused.take_command(action)):
                    self.take_command(action)
                self._after_typing(focused)

    def _press(self, point: Vector2) -> None:
        widget, by_finger, stops_a_glide = self.control_at(point), in_use.device is Device.FINGER, self.swipe.gliding
        slides = widget is not None and widget.active and widget.slides
        self.swipe.begin(point, None if slides and not by_finger else self.scroller_at(point))
        self._explained = ""
        if widget and widget.active and not stops_a_glide:
            self.focus = self._pressed = widget.name
            if not self.swipe.undecided:  # a finger that scrolls the page must not move a slider that it lands on
                widget.drag(point)
            self.refresh()
        elif widget and not stops_a_glide:
            self._explained = widget.name

    def _move(self, point: Vector2) -> None:
        if self.swipe.follow(point, self.app.clock):
            self._pressed = self._explained = ""
        elif (pressed := self.control(self._pressed)) and not self.swipe.undecided:
            pressed.drag(point)
            self.refresh()

    def _release(self, point: Vector2) -> None:
        pressed, self._pressed = self.control(self._pressed), ""
        self.swipe.end(self.app.clock)
        if pressed and pressed.contains(point):
            self._explained = "" if isinstance(pressed, IconButton) else pressed.name  # an icon's tip is only its name
            self.app.sounds.play("click")
            pressed.click(point)
            self.refresh()

    def _after_typing(self, focused: Widget | None) -> None:
        if focused and focused.complaint:
            self.app.toast(focused.complaint)
        self.refresh()

    def activate_shortcut(self, command: Command) -> bool:
        """Activates the control that has this command. Returns whether there is one, and it is enabled."""
        widget = next((widget for widget in self.widgets if widget.command is command and widget.active), None)
        if widget:
            widget.activate()
        return widget is not None

    def take_command(self, command: Command) -> None:
        """Handles a command that the focused control had no use for."""
        if command is Command.BACK:
            self.back()
        elif command in (Command.NEXT_CONTROL, Command.PREVIOUS_CONTROL):
            names = [widget.name for widget in self.stops()]
            step = 1 if command is Command.NEXT_CONTROL else -1
            if names:
                index = names.index(self.focus) + step if self.focus in names else min(step, 0)
                self.set_focus(names[index % len(names)])
        elif command in TURNS and self.sections:
            self.sections.turn(TURNS[command])
            self.set_focus(self.sections.name)
        elif command in SIDEWAYS or command in UP_DOWN:
            self._move_focus(command)
        else:
            self.activate_shortcut(command)

    def set_focus(self, name: str) -> None:
        self.focus = name

    def navigation_rect(self, widget: Widget) -> FRect:
        """The rectangle by which the arrow keys find this control."""
        return widget.rect

    def neighbour(self, widget: Widget, arrow: Command) -> Widget | None:
        """The control to which this arrow leads from another."""
        places = {stop: self.navigation_rect(stop) for stop in self.stops()}
        return focus.neighbour(places, self.navigation_rect(widget), arrow)

    def _move_focus(self, arrow: Command) -> None:
        if target := self.neighbour(self.focused, arrow) if self.focused else next(iter(self.stops()), None):
            self.set_focus(target.name)

    def draw(self, canvas: Canvas) -> None:
        """Lists the whole picture on the canvas, and changes nothing else."""
        self.paint(canvas)
        self.draw_widgets(canvas)
        self.draw_tip(canvas)

    def draw_scenery(self, canvas: Canvas) -> None:
        """Draws what is seen of it round a large page."""
        self.draw(canvas)

    def draw_widgets(self, canvas: Canvas, *, on_top: bool = False) -> None:
        hovered, with_focus = self._hovered(), self.focused if self.app.screen is self else None
        for widget in self.widgets:
            if widget.on_top != on_top or (widget.clip and not widget.clip.colliderect(widget.rect)):
                continue
            focused = widget is with_focus
            with canvas.clipped(widget.clip), canvas.on_paper(widget.on_paper):
                if focused and self.app.by_keyboard:
                    focus.draw_ring(canvas, widget)  # first, or it would cross out the badges on the control's edge
                widget.draw(canvas, self.app.pointer if widget is hovered and widget.active else None, focused)

    def _hovered(self) -> Widget | None:
        """The control under the mouse, or the one that a finger holds down."""
        if self.app.by_keyboard or self.app.screen is not self:
            return None
        return self.control(self._pressed) if in_use.device is Device.FINGER else self.control_at(self.app.pointer)

    def explained(self) -> Widget | None:
        """The control whose tip is shown."""
        if self.app.screen is not self:
            return None
        if in_use.device is Device.FINGER:
            return next((widget for widget in self.widgets if widget.name and widget.name == self._explained), None)
        return self.focused if self.app.by_keyboard else self._hovered()

    def draw_tip(self, canvas: Canvas) -> None:
        if (widget := self.explained()) and widget.tip:
            draw_tip(canvas, widget)
