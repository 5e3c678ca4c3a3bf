"""What every screen shares: its controls, the focus among them, and their tips."""

from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, Protocol, TypeVar

from pygame import FRect, Vector2

from durak.storage.profile import Profile
from durak.storage.settings import Settings
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.input import SIDEWAYS, UP_DOWN, Command, Input, Motion, Press, Release, Typed
from durak.ui.toolkit.listener import Listener
from durak.ui.toolkit.sound import Sounds
from durak.ui.toolkit.widgets import Widget

if TYPE_CHECKING:  # a session loads the computer players, which the first frame does not need
    from durak.play.session import Session
    from durak.play.talk import Talk

FAR_ROW = 120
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
        """Whether the last input came from the keyboard."""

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


class Screen:
    """One entry of the application's stack. Only the top one gets input and updates."""

    overlay = False  # whether the screen below shows through
    over_scenery = False  # whether only its scenery does: half a title or a button would stick out from a large page
    has_table = False  # whether it is first drawn only once a table's pictures are ready
    lively = False  # whether it is drawn anew at each tick of the host's `idle_clock`

    def __init__(self, app: Host) -> None:
        self.app = app
        self.widgets: list[Widget] = []
        self.focus = ""
        self._pressed = ""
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
        self._pressed = ""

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

    def control_at(self, point: Vector2) -> Widget | None:
        return next((widget for widget in reversed(self.widgets) if widget.name and widget.contains(point)), None)

    def target_at(self, point: Vector2) -> object:
        """What a click here would hit, as a value that is equal for as long as that stays the same."""
        widget = self.control_at(point)
        return (widget.name, widget.enabled) if widget else None

    def offered_commands(self) -> frozenset[Command]:
        """The commands of its controls. A key that several commands share means the one that is offered."""
        return frozenset(widget.command for widget in self.widgets if widget.command)

    def handle(self, action: Input) -> None:
        """Gives an action to the control under the pointer, or to the one that has the focus."""
        pressed, focused = self.control(self._pressed), self.control(self.focus)
        match action:
            case Press(point, secondary=False) if (widget := self.control_at(point)) and widget.active:
                self.focus = self._pressed = widget.name
                widget.drag(point)
                self.refresh()
            case Motion(point) if pressed:
                pressed.drag(point)
                self.refresh()
            case Release(point):
                self._pressed = ""
                if pressed and pressed.contains(point):
                    self.app.sounds.play("click")
                    pressed.click(point)
                    self.refresh()
            case Typed(text) if focused:
                focused.take_text(text)
                self._after_typing(focused)
            case Command():
                self._pressed = ""  # the command may change what the pressed control would do
                if not (focused and focused.take_command(action)):
                    self.take_command(action)
                self._after_typing(focused)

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
            names = [widget.name for widget in self.widgets if widget.active]
            step = 1 if command is Command.NEXT_CONTROL else -1
            if names:
                index = names.index(self.focus) + step if self.focus in names else min(step, 0)
                self.set_focus(names[index % len(names)])
        elif command in SIDEWAYS or command in UP_DOWN:
            self._move_focus(SIDEWAYS.get(command, 0), UP_DOWN.get(command, 0))
        else:
            self.activate_shortcut(command)

    def set_focus(self, name: str) -> None:
        self.focus = name

    def navigation_rect(self, widget: Widget) -> FRect:
        """The rectangle by which the arrow keys find this control."""
        return widget.rect

    def _move_focus(self, across: int, down: int) -> None:
        places = {widget.name: self.navigation_rect(widget) for widget in self.widgets if widget.active}
        if self.focus not in places:
            self.set_focus(next(iter(places), ""))
            return
        here = places[self.focus]

        def ahead(other: FRect) -> float:
            if across:
                return other.left - here.right if across > 0 else here.left - other.right
            return other.top - here.bottom if down > 0 else here.top - other.bottom

        def distance(name: str) -> float:
            offset = Vector2(places[name].center) - here.center
            return ahead(places[name]) + (4 * abs(offset.y) if across else 0.02 * abs(offset.x))

        beyond = [name for name, place in places.items() if ahead(place) > -1]
        if across:
            beyond = [name for name in beyond if abs(places[name].centery - here.centery) < FAR_ROW]
        if beyond:
            self.set_focus(min(beyond, key=distance))

    def draw(self, canvas: Canvas) -> None:
        """Lists the whole picture on the canvas, and changes nothing else."""
        self.paint(canvas)
        self.draw_widgets(canvas)
        self.draw_tip(canvas)

    def draw_scenery(self, canvas: Canvas) -> None:
        """Draws what is seen of it round a large page."""
        self.draw(canvas)

    def draw_widgets(self, canvas: Canvas, *, on_top: bool = False) -> None:
        hovered = self._hovered()
        for widget in self.widgets:
            if widget.on_top != on_top or (widget.clip and not widget.clip.colliderect(widget.rect)):
                continue
            focused = widget.active and widget.name == self.focus and self.app.screen is self
            with canvas.clipped(widget.clip), canvas.on_paper(widget.on_paper):
                widget.draw(canvas, self.app.pointer if widget is hovered and widget.active else None, focused)
                if focused and self.app.by_keyboard:
                    canvas.box(
                        widget.rect.inflate(8, 8),
                        None,
                        widget.radius + 4,
                        theme.WINE if widget.on_paper else theme.CREAM,
                        2,
                    )

    def _hovered(self) -> Widget | None:
        return None if self.app.by_keyboard or self.app.screen is not self else self.control_at(self.app.pointer)

    def draw_tip(self, canvas: Canvas) -> None:
        widget = self.control(self.focus) if self.app.by_keyboard and self.app.screen is self else self._hovered()
        if widget and widget.tip:
            width = min(340, canvas.text_width(widget.tip, theme.SMALL))
            height = canvas.text_height(widget.tip, width, theme.SMALL) + 12
            rect = around((widget.rect.centerx, widget.rect.top - height / 2 - 7), width + 20, height)
            rect.clamp_ip(canvas.rect.inflate(-8, -8))
            canvas.box(rect, theme.NOTICE, 7, theme.GOLD)
            canvas.text(widget.tip, rect.inflate(-18, 0), theme.SMALL, theme.CREAM, "centre")
