"""What the screens of a night say about keepsakes and tables."""

from collections.abc import Sequence

from durak.ai.cast import LEVEL_OF
from durak.engine import OPTIONS, Rules
from durak.play import setups
from durak.play.modes.night.hosts import HOSTS
from durak.play.modes.night.keepsakes import COINS_FOR_A_TRUMP, KEEPSAKES, Timing, pairs_with
from durak.play.modes.night.run import NightCode, Run
from durak.play.modes.night.tables import TABLES, Risk, Table
from durak.text import N_, _, names, ngettext, pgettext
from durak.ui.gfx import theme
from durak.ui.gfx.canvas import Canvas
from durak.ui.screens.shared.tables import tell_rule
from durak.ui.toolkit.woodwork import Paragraph

RISKS = {
    Risk.EASY: N_("An easy table"),
    Risk.EVEN: N_("A fair fight"),
    Risk.HARD: N_("A hard table"),
    Risk.HOST: N_("The host's table"),
}


def keepsake_name(keepsake: str) -> str:
    return _(KEEPSAKES[keepsake].name)


def tell_uses(keepsake: str, run: Run | None = None) -> str:
    """Say when and how often a keepsake can be used. With a `run` that carries it, that is from now on."""
    each = KEEPSAKES[keepsake]
    count = run.uses_left(keepsake) if run and keepsake in run.carried and each.uses else each.uses
    oiled = run and "oil_can" in pairs_with(keepsake, run.carried)
    if each.uses:
        often = ngettext("{count} use", "{count} uses", count or 0).format(count=count)
    else:
        often = "" if not each.counted else _("Twice a game") if oiled else _("Once a game")
    when = _("Before the lead") if each.timing is Timing.BEFORE_THE_LEAD else ""
    return " · ".join(filter(None, (when, often))) or _("All night")


def tell_price(keepsake: str) -> str:
    price = KEEPSAKES[keepsake].price
    return price and _("The price: {price}").format(price=_(price))


def tell_pairs(keepsake: str, carried: Sequence[str]) -> str:
    """Name one of the carried keepsakes that this one is stronger with, and say why."""
    pairs = pairs_with(keepsake, carried).items()
    return next((f"+ {keepsake_name(other)}: {_(reason)}" for other, reason in pairs), "")


def describe(keepsake: str, run: Run | None = None) -> list[Paragraph]:
    """Return all that there is to say of a keepsake, but for its name."""
    return [
        (tell_uses(keepsake, run), theme.TAG, theme.MUTED),
        (_(KEEPSAKES[keepsake].text), theme.SMALL, theme.CREAM),
        (tell_price(keepsake), theme.SMALL, theme.CORAL),
        (tell_pairs(keepsake, run.carried if run else ()), theme.SMALL, theme.MINT),
    ]


def keepsake_tip(keepsake: str, run: Run | None = None) -> str:
    uses, *others = (text for text, _kind, _ink in describe(keepsake, run))
    return " ".join(filter(None, (f"{keepsake_name(keepsake)} ({uses}).", *others)))


def tell_stage(stage: int) -> str:
    return _("Table {number} of {count}").format(number=stage + 1, count=TABLES)


def special_rules(rules: Rules) -> list[str]:
    """List the options that set a table apart. No table of a night has draws."""
    implied = ("trumps",) if rules.spades_only else ()
    return [key for key in setups.differences(rules) if key not in ("draws", *implied)]


def tell_rules(rules: Rules) -> str:
    keys = special_rules(rules)
    simple = ("hand_size", "lead", "pick_up", "throwers") if "lead" in keys else ()
    told = [_(names.PRESETS["prostoy"][1])] if simple else []
    told += [tell_rule(key, rules) for key in keys if key not in simple]
    return " · ".join(told) or _(names.PRESETS["podkidnoy"][1])


def explain_rule(key: str) -> str:
    """Say what a house rule means. "No trumps" needs no more words."""
    return "" if key == "trumps" else _(OPTIONS[key].summary)


def explain_first_rule(rules: Rules) -> str:
    """Explain the first house rule that needs it. A switch that is off is left out: its summary tells the opposite."""
    plain = ("teams", "deck", "hand_size")
    keys = (key for key in special_rules(rules) if key not in plain and getattr(rules, key) is not False)
    return next(map(explain_rule, keys), "")


def tell_trick(table: Table) -> str:
    if not table.host:
        return ""
    count = table.extra_trumps
    extra = ngettext(
        "The host also gets {count} extra trump.", "The host also gets {count} extra trumps.", count
    ).format(count=count)
    return _(HOSTS[table.host].text) + f" {extra}" * bool(count)


def trick_against(table: Table, run: Run) -> tuple[str, str]:
    """Return what the host's trick still does to this player, and the keepsake that works against it."""
    working = run.working_at(table) if table.host else []
    if "garlic" in working:
        return "", _tell_effect("garlic")
    if "black_cat" in working:  # it takes away the trumps that the trick has brought
        return _(HOSTS[table.host].text), _tell_effect("black_cat")
    return tell_trick(table), ""


def _tell_effect(keepsake: str) -> str:
    return f"{keepsake_name(keepsake)}: {_(KEEPSAKES[keepsake].text)}"


def tell_use(keepsake: str, run: Run) -> str:
    """Say what using a keepsake would do now."""
    if keepsake != "money_box":
        return _(KEEPSAKES[keepsake].text)
    count = run.pocket(keepsake).coins // COINS_FOR_A_TRUMP
    return ngettext("Break it now for {count} trump.", "Break it now for {count} trumps.", count).format(count=count)


def tell_level(face: str) -> str:
    return _(names.LEVELS[LEVEL_OF[face]])


def tell_levels(table: Table) -> str:
    """Say how strong the rivals are, and the partner."""
    rivals, partners = (table.faces[::2], table.faces[1::2]) if table.rules.teams else (table.faces, ())
    levels = ", ".join(dict.fromkeys(map(tell_level, rivals)))
    return " · ".join((levels, *(f"{pgettext('seat', 'partner')}: {tell_level(face)}" for face in partners)))


def tell_habit(face: str) -> str:
    return f"{_(names.FACES[face])} · {names.about_and_style(face)[1]}"


def tell_company(table: Table) -> str:
    return ", ".join(names.at_table(table.faces).values())


def tell_score(wins: int, caps: int) -> str:
    return _("Tables won: {wins} of {count}. Caps: {caps}.").format(wins=wins, count=TABLES, caps=caps)


def tell_sender(code: NightCode) -> str:
    text = _("Whoever sent the code won {wins} of {count} tables. Caps: {caps}.")
    return text.format(wins=code.wins, count=TABLES, caps=code.caps)


def unscaled(canvas: Canvas, paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Keep large text from growing, on a board that is already full at the usual size."""
    return [(text, canvas.restrained(kind), ink) for text, kind, ink in paragraphs]


def tell_caps(caps: int) -> str:
    return pgettext("spoken", "Fool's caps: {count}").format(count=caps)
