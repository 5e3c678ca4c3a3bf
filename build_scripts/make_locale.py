"""Brings the translations up to date with the source: python -m build_scripts.make_locale

It rewrites each language's durak.po, compiles it, and lists what is still to be translated. Fill that in, and run it
again. The files hold no places or dates, so they change only when a sentence does.
"""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parents[1]
HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")


class _Timeless(Catalog):
    @property  # type: ignore[misc]  # only ever written out
    def mime_headers(self) -> list[tuple[str, str]]:
        return [(name, value) for name, value in super().mime_headers if name in HEADERS]


def po_files(root: Path = ROOT) -> dict[str, Path]:
    return {path.parents[1].name: path for path in sorted(root.glob("assets/locale/*/LC_MESSAGES/durak.po"))}


def source_messages(root: Path = ROOT) -> list[Message]:
    found = Catalog()
    for file, line, text, _comments, context in extract_from_dir(root / "durak"):
        found.add(text, locations=[(f"durak/{file}", line)], context=context)
    return sorted((message for message in found if message.id), key=_key)


def _key(message: Message) -> tuple[str, str]:
    return forms(message.id)[0], message.context or ""


def forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def translations(path: Path) -> dict[tuple[str, str], Message]:
    with path.open(encoding="utf-8-sig") as file:
        return {_key(message): message for message in read_po(file, abort_invalid=True) if message.id}


def updated(language: str, known: dict[tuple[str, str], Message], messages: list[Message]) -> Catalog:
    catalogue = _Timeless(language, header_comment="# Kept in step by build_scripts/make_locale.py.", fuzzy=False)
    for message in messages:
        old = known.get(_key(message))
        kept = old if old and not old.fuzzy and old.pluralizable == message.pluralizable else None
        blank = ("",) * catalogue.num_plurals if message.pluralizable else ""
        entry = catalogue.add(
            message.id,
            kept.string if kept else blank,
            user_comments=old.user_comments if old else (),
            context=message.context,
        )
        entry.flags.clear()  # Babel guesses at formats, and differently from version to version
    return catalogue


def contents(catalogue: Catalog) -> dict[str, bytes]:
    """Return the catalogue as a .po file and as a .mo file, by suffix."""
    po, mo = BytesIO(), BytesIO()
    write_po(po, catalogue, width=0)
    write_mo(mo, catalogue)
    return {".po": po.getvalue().rstrip() + b"\n", ".mo": mo.getvalue()}


def main(root: Path = ROOT) -> int:
    messages, missing = source_messages(root), 0
    for language, path in po_files(root).items():
        known = translations(path)
        catalogue = updated(language, known, messages)
        for suffix, data in contents(catalogue).items():
            path.with_suffix(suffix).write_bytes(data)
        for message in messages:
            known.pop(_key(message), None)
            if not all(forms(catalogue.get(message.id, message.context).string)):  # type: ignore[union-attr]
                file, line = message.locations[0]
                print(f"{language}: to translate, from {file}:{line}: {_key(message)[0]}")
                missing += 1
        for (english, _context), dropped in known.items():  # a reworded sentence can start from its old translation
            print(f"{language}: dropped: {english} = {' | '.join(forms(dropped.string))}")
    print(f"{len(messages)} messages; {missing} translations missing.")
    return int(missing > 0)


if __name__ == "__main__":
    sys.exit(main())
