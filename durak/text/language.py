"""The translation layer. English is the source text."""

import gettext

from durak.paths import asset

LANGUAGES = {"en": "English", "ru": "Русский", "uk": "Українська", "de": "Deutsch"}

_language = "en"
_catalogue = gettext.NullTranslations()


def set_language(language: str) -> None:
    global _language, _catalogue
    _language = language
    _catalogue = gettext.translation("durak", asset("locale"), [language], fallback=True)


def current_language() -> str:
    return _language


def _(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)
