"""Puts a screen into words: its title, its plain text and its controls, from what they draw."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from durak.text import _, pgettext
from durak.text.names import FACES
from durak.text.spoken.words import has_words, sentences
from durak.ui.input import has_key, key_label, with_key
from durak.ui.speech._transcript import Drawing, Transcript, Written
from durak.ui.toolkit.page import Page
from durak.ui.toolkit.screen import Screen
from durak.ui.toolkit.widgets import Button, Heading, OneOf, Slider, SpokenTitle, TextField, Toggle, Widget

SMALL_PICTURE = 5  # texts; with no more, such as a figure and its title, a picture is one line
CAPTION_GAP = 16  # a text that ends this close above a control may be its caption


class Line(NamedTuple):
    """A plain text, or the control whose name is `control`."""

    text: str  # a control's own name
    control: str = ""
    kind: str = ""
    value: str = ""  # with its state
    notes: str = ""
    quiet: bool = False  # it is read only when the player asks for it
    heads_controls: bool = False

    @property
    def whole(self) -> str:
        return sentences((", ".join(filter(None, (self.text, self.kind, self.value))), self.notes), stop=False)


class Reading(NamedTuple):
    title: str
    lines: list[Line]


def _rows(texts: list[Written]) -> list[Written]:
    """Joins the texts that follow each other along one line, such as a figure and its title."""
    rows: list[Written] = []
    for each in texts:
        last = rows[-1] if rows else None
        if last and last.rect and abs(last.rect.centery - each.rect.centery) < 4 and each.rect.right >= last.rect.right:
            rows[-1] = last._replace(text=f"{last.text.rstrip(':')}, {each.text}", rect=last.rect.union(each.rect))
        else:
            rows.append(each)
    return rows


def _caption_for(rect: FRect, texts: list[Written]) -> list[Written]:
    """The nearest text to the left of a control, or else the one just above it."""
    left = [each for each in texts if each.rect.x < rect.x and each.rect.top < rect.centery < each.rect.bottom]
    above = [each for each in texts if rect.move(0, -CAPTION_GAP).colliderect(each.rect) and each.rect.y < rect.y]
    return sorted(left, key=lambda each: -each.rect.x)[:1] or above[-1:]


def _kind_and_value(widget: Widget) -> tuple[str, list[str]]:
    if isinstance(widget, Toggle):
        return pgettext("spoken", "switch"), [pgettext("spoken", "on") if widget.value else pgettext("spoken", "off")]
    if isinstance(widget, Slider):
        return pgettext("spoken", "slider"), [widget.labels[widget.value]]
    if isinstance(widget, OneOf):
        number = list(widget.labels).index(widget.value) + 1
        place = _("{number} of {count}").format(number=number, count=len(widget.labels))
        return pgettext("spoken", "choice"), [widget.labels[widget.value], place]
    if isinstance(widget, TextField):
        return pgettext("spoken", "text field"), [widget.text or pgettext("spoken", "empty")]
    acts = type(widget).activate is not Widget.activate
    return pgettext("spoken", "button") if acts else "", []


def _describe(widget: Widget, drawing: Drawing, captions: list[Written]) -> Line:
    """Describes a control. `captions` are the texts that the screen has put on it or beside it."""
    kind, value = _kind_and_value(widget)
    key = key_label(widget.command) if widget.command and has_key(widget.command) else ""
    words = [each.text.removesuffix(".") if value else each.text for each in captions]
    if widget.spoken is not None:
        words = widget.spoken.splitlines()
    elif not value:
        drawn = [each.text for each in _rows([each for each in drawing.texts if each.text != key])]
        own = [widget.text] if isinstance(widget, Button) and widget.text not in " ".join(drawn) else []
        words = [*words[:1], *own, *drawn, *words[1:]]
        words = words or drawing.pictures or [_(FACES[face]) for face in drawing.faces if face in FACES]
    has_note = "\n" in (widget.spoken or "")  # which stands in place of its tip, and of the ticks that it draws
    if not (value or has_note):
        value = list(dict.fromkeys(drawing.states))
    if not widget.enabled:
        value.append(pgettext("spoken", "unavailable"))
    tip = "" if has_note else widget.tip.removesuffix(with_key("", widget.command))
    # A figure, such as a place or a price, is no name.
    parts = list(dict.fromkeys(each for each in (*words, tip) if each))
    name = next((each for each in parts if has_words(each)), parts[0] if parts else "")
    notes = [each for each in parts if each != name]
    notes += [_("Key: {key}").format(key=key)] if key and widget.enabled else []
    return Line(name, widget.name, kind, ", ".join(value), sentences(notes, stop=False))


def _plain_texts(widget: Widget, drawing: Drawing) -> list[Written]:
    """The texts of a widget that is not a control."""
    if widget.spoken is not None:
        return [Written(widget.spoken, widget.rect, isinstance(widget, SpokenTitle))] if widget.spoken else []
    if 1 < len(drawing.texts) <= SMALL_PICTURE:
        return [
            Written(sentences((*(row.text for row in _rows(drawing.texts)), *drawing.states), stop=False), widget.rect)
        ]
    return drawing.texts


def _plain_lines(texts: list[Written], following: Widget | None) -> list[Line]:
    """The lines for the plain texts between two controls. `following` is the second of those."""
    lines = [Line(row.text, quiet=row.quiet) for row in _rows(texts)]
    if texts and texts[-1].is_heading and following and following.clip:
        lines[-1] = lines[-1]._replace(quiet=True, heads_controls=True)
    return lines


def _claim_captions(control: Widget, texts: list[Written]) -> list[Written]:
    """The plain texts that belong to a control: those within its row or on its face, or else the nearest."""
    if control.spoken:
        return []
    within = [each for each in texts if control.reveal.inflate(4, 4).contains(each.rect)]
    if within or not isinstance(control, OneOf | TextField):
        return within
    return _caption_for(control.rect, texts)


def _drawing_of(widget: Widget, transcript: Transcript) -> Drawing:
    """What a widget draws. A picture that has `spoken` words is left out, since it may be slow to load."""
    if widget.spoken is not None and not widget.name:
        return Drawing([], [], [], [])
    return transcript.of(partial(widget.draw, pointer=None, focused=False))


def read(screen: Screen) -> Reading:
    """Returns the screen's lines in the order in which it draws them. Its table is not among them."""
    transcript = Transcript(screen.canvas)
    background = transcript.of(screen.paint).texts
    drawn = [(widget, _drawing_of(widget, transcript)) for widget in screen.widgets]
    plain = {
        id(widget): [
            each._replace(quiet=widget.quiet, is_heading=isinstance(widget, Heading))
            for each in _plain_texts(widget, drawing)
        ]
        for widget, drawing in drawn
        if not widget.name
    }
    texts = [*background, *(each for written in plain.values() for each in written)]
    if isinstance(screen, Page):
        heading = next((each for each in texts if each.text == screen.title()), None)
    else:
        heading = next((each for each in texts if each.is_title), None)
    texts = [each for each in texts if each is not heading]
    captions: dict[str, list[Written]] = {}
    scrolling = {id(text) for each in screen.widgets if each.clip and not each.name for text in plain[id(each)]}
    for widget in (each for each in screen.widgets if each.name):
        beside = [each for each in texts if (id(each) in scrolling) == bool(widget.clip)]
        captions[widget.name] = _claim_captions(widget, beside)
    claimed = {id(heading), *(id(each) for written in captions.values() for each in written)}
    lines: list[Line] = []
    waiting = [each for each in background if id(each) not in claimed]
    for widget, drawing in drawn:
        if widget.name:
            lines += [*_plain_lines(waiting, widget), _describe(widget, drawing, captions[widget.name])]
            waiting = []
        else:
            waiting += [each for each in plain[id(widget)] if id(each) not in claimed]
    lines += _plain_lines(waiting, None)
    lines += [Line(screen.strip.spoken, quiet=True)] if screen.strip else []
    return Reading(
        heading.text if heading else "", [line for line in lines if line.text or screen.control(line.control)]
    )
