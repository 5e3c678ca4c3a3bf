"""The table's buttons: moves without a card, cheating and calling a cheat, and the screen's tools.

Buttons that a game shows by turns each have a spot of their own, so that a late click never presses the wrong one.
"""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from durak.engine import Action, Move
from durak.text import _, pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas, around
from durak.ui.input import Command
from durak.ui.table.config import Status, Tool, ToolPlace
from durak.ui.table.controls import candidates
from durak.ui.table.controls.gestures import Gestures
from durak.ui.table.controls.selection import Selection
from durak.ui.table.layout import ICON_TOOLS
from durak.ui.table.scene import Scene
from durak.ui.toolkit.widgets import Button, IconButton

STATUS_TOOL, HAND_TOOL = (132, 36), (160, 42)
HAND_TOOL_OFFSET = 138


def _tool_rect(scene: Scene, place: ToolPlace) -> FRect:
    layout = scene.layout
    if place is ToolPlace.BY_STATUS:
        return FRect((0, 0), STATUS_TOOL).move_to(topright=layout.status.topright)
    if place in (ToolPlace.HAND_LEFT, ToolPlace.HAND_RIGHT):
        x, y = layout.seats[scene.tableau.seat].row.center
        return around((x + HAND_TOOL_OFFSET * (1 if place is ToolPlace.HAND_RIGHT else -1), y - 10), *HAND_TOOL)
    return layout.tool(place)


def status_rect(canvas: Canvas, scene: Scene, status: Status) -> FRect:
    """The room for the status line. It gives way to a tool at its end, and stays centred if its words allow."""
    rect = scene.layout.status
    if all(tool.place is not ToolPlace.BY_STATUS for tool in scene.config.tools):
        return rect
    centred = rect.inflate(-2 * STATUS_TOOL[0], 0)
    words = max(canvas.text_width(status.text, theme.STRONG), canvas.text_width(status.tip, theme.SMALL))
    return centred if words + 20 <= centred.w else FRect(rect.topleft, (rect.w - STATUS_TOOL[0], rect.h))


def tool_button(scene: Scene, tool: Tool) -> Button:
    name, place, text, action, command, enabled, urged = tool
    rect = _tool_rect(scene, place)
    if place in ICON_TOOLS:
        return IconButton(name, rect, text, action, icon=name, command=command, enabled=enabled)
    return Button(
        name,
        rect,
        text,
        action,
        primary=urged and place in (ToolPlace.ACTION, ToolPlace.HAND_RIGHT),
        command=command,
        enabled=enabled,
    )


def lead_button(selection: Selection, rect: FRect) -> Button:
    whole = candidates.lead_of(selection.view, selection.selected) is not None
    return Button("lead", rect, pgettext("button", "Lead"), selection.lead, primary=whole, enabled=whole)


def move_buttons(scene: Scene, selection: Selection) -> Iterator[Button]:
    view, layout, config = selection.view, scene.layout, scene.config
    actions = {move.action for move in config.legal_moves} if config.prompting else set()
    suggested = selection.suggested_move

    def button(action: Action, text: str, command: Command) -> Button:
        move = Move(view.seat, action)
        # Gold would invite a newcomer to take while a defence is still possible.
        urged = suggested == move if suggested else not actions & {Action.BEAT, Action.TRANSFER, Action.SHOW}
        make = partial(selection.make, move)
        return Button(
            action.value, layout.button(action), text, make, primary=urged, enabled=action in actions, command=command
        )

    if all(tool.place is not ToolPlace.ACTION for tool in config.tools):
        if selection.builds_lead:
            yield lead_button(selection, layout.button(Action.DONE))
        elif scene.tableau.defender == view.seat and Action.DONE not in actions:
            yield button(Action.TAKE, pgettext("button", "Take"), Command.TAKE)
        elif Action.DONE in actions or view.rules.throwers != "none":
            done = pgettext("button, after a take", "Done") if view.taking else pgettext("button", "Done")
            yield button(Action.DONE, done, Command.DONE)
    if Action.SWAP in actions:
        yield button(Action.SWAP, pgettext("button", "Swap"), Command.SWAP)
    if view.rules.cheating and all(tool.place is not ToolPlace.BESIDE_HAND for tool in config.tools):
        may_play = config.prompting or selection.cheating or view.seat in view.early_throwers
        tip = _("Press this, then play a card that the rules forbid. If you are caught, you pay {fine}.")
        yield Button(
            "cheat",
            layout.beside_hand,
            pgettext("button", "Cheat"),
            selection.toggle_cheating,
            primary=selection.cheating,
            enabled=may_play and bool(view.table) and view.seat not in view.caught,
            command=Command.CHEAT,
            tip=tip.format(fine=view.rules.fine),
        )


def report_button(scene: Scene, selection: Selection, gestures: Gestures) -> Button:
    view, suggested = selection.view, selection.suggested_move
    return Button(
        "report",
        scene.layout.button(Action.REPORT),
        pgettext("button", "Call cheat"),
        gestures.begin_report,
        primary=suggested is not None and suggested.action is Action.REPORT,
        enabled=bool(candidates.reportable(view)),
        command=Command.CALL_CHEAT,
        tip=_("Press this, then choose the false card. If it was honest, you pay {fine}.").format(fine=view.rules.fine),
    )
