"""Cards and signs in words. The expected sentences are model-labelled."""

import re

import pytest

from build_scripts.make_locale import forms, po_files, translations
from durak.engine import Card, Move, Rules
from durak.text import LANGUAGES, _, set_language
from durak.text.narration import card_name, card_names, tell_move
from durak.text.spoken.words import in_words
from tests.ui.speech_tour import SIGNS


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    set_language("en")


RED_JOKER = next(card for card in Rules(jokers=True).cards if card.is_joker and card.is_red)


@pytest.mark.parametrize(
    ("language", "sentence", "cards", "spoken"),
    [
        ("en", "You lead {cards}", "TS TH TD", "You lead ten of spades, ten of hearts and ten of diamonds"),
        ("en", "You pick up {cards}", f"{RED_JOKER}", "You pick up red joker"),
        ("ru", "You lead {cards}", "7S 7H", "Вы ходите с семёрки пик и семёрки червей"),
        ("ru", "You throw in {cards}", "QD", "Вы подкидываете даму бубен"),
        ("ru", "You pick up {cards}", f"KC {RED_JOKER}", "Вы забираете короля треф и красного джокера"),
        ("ru", "You transfer with {cards}", "JC", "Вы переводите: валет треф"),
        ("ru", "You transfer by showing {cards}", "8H", "Вы переводите, показав восьмёрку червей"),
        ("ru", "Where do you play {cards}?", "AS", "Куда положить туза пик?"),
        ("uk", "You lead {cards}", "9H", "Ви ходите з дев’ятки чирв"),
        ("uk", "You throw in {cards}", "KS 6D", "Ви підкидаєте короля пік і шістку бубон"),
        ("uk", "You transfer with {cards}", "QC", "Ви переводите: дама треф"),
        ("de", "You transfer with {cards}", "JC JD", "Du schiebst mit Kreuz-Bube und Karo-Bube"),
        ("de", "You transfer with {cards}", f"{RED_JOKER}", "Du schiebst mit dem roten Joker"),
        ("de", "You lead {cards}", f"{RED_JOKER}", "Du spielst den roten Joker aus"),
    ],
)
def test_cards_take_the_case_that_their_sentence_needs(language, sentence, cards, spoken):
    set_language(language)
    assert in_words(_(sentence).format(cards=card_names(map(Card.parse, cards.split())))) == spoken


@pytest.mark.parametrize(
    ("language", "spoken"),
    [
        ("en", "Vera beats seven of spades with queen of hearts"),
        ("ru", "Vera кроет семёрку пик дамой червей"),
        ("uk", "Vera криє сімку пік дамою чирв"),
        ("de", "Vera schlägt Pik-Sieben mit Herz-Dame"),
    ],
)
def test_a_beat(language, spoken):
    set_language(language)
    assert in_words(tell_move(Move.parse("0 beat 7S QH"), ["Vera"])) == spoken


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_name_of_its_own_in_letters_alone(language):
    set_language(language)
    names = {in_words(card_name(card)) for card in Rules(deck=52, jokers=True).cards}
    assert len(names) == 54 and all(re.fullmatch(r"([^\W\d]|[ ’-])+", name) for name in names)


@pytest.mark.parametrize("language", ["ru", "uk", "de"])
def test_no_sentence_keeps_a_sign(language):
    set_language(language)
    messages = translations(po_files()[language]).values()
    sentences = [form for message in messages for form in (*forms(message.id), *forms(message.string))]
    written = [sentence for sentence in sentences if SIGNS.search(sentence)]
    assert written and [sentence for sentence in written if SIGNS.search(in_words(sentence))] == []


def test_signs_and_lines():
    written = "Trumps: ♥\nRating 462 (−1) · 64% → 22% · 3 / 12"
    assert in_words(written) == "Trumps: hearts. Rating 462 (minus 1), 64%, then 22%, 3 of 12"
