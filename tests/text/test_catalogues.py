"""The translations against the source. `python -m build_scripts.make_locale` lists what is wanting."""

import ast
import gettext
import re
from functools import cache
from string import Formatter

import pytest

from build_scripts import make_locale
from build_scripts.make_locale import ROOT, forms
from durak.engine import Card
from durak.text import LANGUAGES, names, set_language
from durak.text.narration import card_name
from durak.text.refusals import REFUSALS
from durak.ui.gfx import art

TRANSLATED = [language for language in LANGUAGES if language != "en"]
source_messages = cache(make_locale.source_messages)


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


@cache
def catalogue(language):
    known = make_locale.translations(make_locale.po_files()[language])
    return make_locale.updated(language, known, source_messages())


def pairs(language):
    """Each translated form, with the English that it stands for."""
    messages = (message for message in catalogue(language) if message.id)
    return [(forms(message.id)[-1], form) for message in messages for form in forms(message.string)]


def fields(text):
    return sorted(parts[1:] for parts in Formatter().parse(text) if parts[1] is not None)


def test_there_is_a_catalogue_for_each_language_on_offer():
    assert set(make_locale.po_files()) == set(TRANSLATED)


@pytest.mark.parametrize("language", TRANSLATED)
class TestEachLanguage:
    def test_every_string_is_translated(self, language):
        assert [english for english, form in pairs(language) if not form.strip()] == []

    def test_the_files_are_as_make_locale_would_write_them(self, language):
        path, contents = make_locale.po_files()[language], make_locale.contents(catalogue(language))
        assert [suffix for suffix, data in contents.items() if path.with_suffix(suffix).read_bytes() != data] == []

    def test_the_fields_are_those_of_the_english(self, language):
        assert [form for english, form in pairs(language) if form and fields(form) != fields(english)] == []

    def test_a_plural_has_as_many_forms_as_the_language(self, language):
        known = make_locale.translations(make_locale.po_files()[language]).values()
        counts = {len(message.string) for message in known if message.pluralizable}
        assert counts == {{"ru": 3, "uk": 3, "de": 2}[language]}

    def test_no_letter_has_strayed_in_from_another_alphabet(self, language):
        stray = {"ru": "[іїєґ]", "uk": "[ыэъё']", "de": "[а-я]"}[language] + "|[a-z][а-я]|[а-я][a-z]"
        assert [form for _english, form in pairs(language) if re.search(stray, form, re.IGNORECASE)] == []

    def test_sentences_name_the_courts_as_the_cards_do(self, language):
        set_language(language)
        cards = [Card.parse(f"{rank}S") for rank in "JQKA"]
        assert [card_name(card) for card in cards] == [art.rank_label(card.rank, language) + "♠" for card in cards]


@pytest.mark.parametrize(
    ("language", "one", "few", "many"),
    [("ru", "фишка", "фишки", "фишек"), ("uk", "фішка", "фішки", "фішок")],
)
def test_slavic_plurals(language, one, few, many):
    set_language(language)
    for word, counts in ((one, (1, 21, 101, -1)), (few, (2, 4, 22, 104, -3)), (many, (0, 5, 11, 12, 14, 111, -100))):
        assert {names.chip_count(count).split()[1] for count in counts} == {word}


def test_every_refusal_is_shown_in_a_sentence_that_is_translated():
    assert set(REFUSALS.values()) <= {message.id for message in source_messages()}


def test_german_plurals():
    set_language("de")
    assert [names.chip_count(count) for count in (0, 1, 2, 21)] == ["0 Chips", "1 Chip", "2 Chips", "21 Chips"]


def test_no_sentence_is_put_together_before_it_is_looked_up():
    def built(argument):
        formatted = isinstance(argument, ast.Call) and getattr(argument.func, "attr", "") == "format"
        return formatted or isinstance(argument, ast.JoinedStr | ast.BinOp | ast.IfExp)

    faults = [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "durak").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_", "ngettext", "pgettext")
        if any(map(built, node.args[:2]))
    ]
    assert faults == []


def test_no_sentence_is_hidden_from_the_catalogues():
    """Babel does not look into f-strings."""
    found = {forms(message.id)[0] for message in make_locale.source_messages()}
    looked_up = {
        node.args[0].value
        for path in (ROOT / "durak").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_", "ngettext")
        if isinstance(node.args[0], ast.Constant)
    }
    assert len(looked_up) > 500 and looked_up - found == set()


def test_make_locale_lists_a_new_string_keeps_the_old_and_drops_the_unused(tmp_path, capsys):
    source, po = tmp_path / "durak/words.py", tmp_path / "assets/locale/de/LC_MESSAGES/durak.po"
    source.parent.mkdir()
    po.parent.mkdir(parents=True)
    source.write_text('_("Take")\n_("Pot")\n')
    po.write_bytes(b'\xef\xbb\xbfmsgid "Take"\r\nmsgstr "Nehmen"\r\n\r\nmsgid "Gone"\r\nmsgstr "Weg"\r\n')
    assert make_locale.main(tmp_path) == 1
    told = capsys.readouterr().out
    assert "durak/words.py:2: Pot" in told and "Gone = Weg" in told and "Take" not in told
    po.write_text(po.read_text().replace('"Pot"\nmsgstr ""', '"Pot"\nmsgstr "Pott"'))
    assert make_locale.main(tmp_path) == 0
    compiled = gettext.translation("durak", tmp_path / "assets/locale", ["de"])
    assert [compiled.gettext(word) for word in ("Take", "Pot", "Gone")] == ["Nehmen", "Pott", "Gone"]


JARGON = {
    "en": r"\b(talon|bouts?|report\w*|(un)?assisted|indices|beaten off|beats? off)\b|^Beaten\b",
    "ru": r"талон|оспор|оспар|с помощью|пойдите|новее$|старее$",
    "uk": r"талон|оскарж|з допомогою",
    "de": r"talon|mit hilfe",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_uses_the_terms_of_the_code(language):
    if language == "en":
        sentences = [form for message in source_messages() for form in forms(message.id)]
    else:
        sentences = [form for _english, form in pairs(language)]
    assert [sentence for sentence in sentences if re.search(JARGON[language], sentence, re.IGNORECASE)] == []
