"""Finds positions with hidden cards in which one move is much the best, and writes assets/puzzles/practice.jsonl.

python -m build_scripts.practice [--deals N] [--work FOLDER]

It takes about half an hour. What it has found is kept in the work folder, so a second run goes on from there.
The file has a record a line, with the further keys of `PracticePuzzle`. Each position comes from a different game.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import msgspec
from tqdm import tqdm

from build_scripts.make_puzzles import identity_of
from build_scripts.practice.confirming import WANTED, Offer, Verdict, confirm, in_turns, offers_by_kind, view_of
from build_scripts.practice.difficulty import rating_of
from build_scripts.practice.screening import Candidate, candidates_in
from durak.ai.coach.errors.kinds import ErrorKind
from durak.ai.steps import finish
from durak.engine import Move
from durak.play.puzzles.practice import PRACTICE_FILE, reason_against, teaches
from durak.storage.records import Record, parse_record

Row = TypeVar("Row")


def read_rows(path: Path, shape: type[Row]) -> list[Row]:
    return msgspec.json.Decoder(shape).decode_lines(path.read_bytes()) if path.exists() else []


def append_row(path: Path, row: object) -> None:
    with path.open("ab") as file:
        file.write(msgspec.json.encode(row) + b"\n")


def screen(path: Path, deals: int) -> list[Candidate]:
    candidates = read_rows(path, Candidate)
    found = Counter(each.shape for each in candidates)
    for number in tqdm(range(candidates[-1].deal + 1 if candidates else 1, deals + 1), "screening", disable=None):
        for candidate in candidates_in(number, found):
            candidates.append(candidate)
            append_row(path, candidate)
    return candidates


def has_a_lesson(offer: Offer) -> bool:
    best = Move.parse(next(iter(offer.candidate.scores)))
    return teaches(finish(reason_against(view_of(offer.candidate), best, offer.lure)))


def choose(candidates: list[Candidate], path: Path) -> Iterator[tuple[ErrorKind, Offer, Verdict]]:
    verdicts = {each.record: each for each in read_rows(path, Verdict)}
    offers, used = offers_by_kind(candidates), set[int]()
    for kind, wanted in tqdm(WANTED.items(), "confirming", disable=None):
        enough = len(used) + wanted
        for offer in in_turns(offers[kind]):
            candidate = offer.candidate
            if len(used) == enough:
                break
            if candidate.deal in used:
                continue
            if candidate.record not in verdicts:
                verdicts[candidate.record] = confirm(candidate)
                append_row(path, verdicts[candidate.record])
            if verdicts[candidate.record].chances and has_a_lesson(offer):
                used.add(candidate.deal)
                yield kind, offer, verdicts[candidate.record]


def puzzle_of(kind: ErrorKind, offer: Offer, verdict: Verdict) -> Record:
    record, best = parse_record(verdict.record.encode()), Move.parse(next(iter(verdict.chances)))
    rating = rating_of([(view_of(offer.candidate), {best})])
    extras = {"kind": kind, "rating": rating, "chances": verdict.chances, "tempting": str(offer.lure)}
    return replace(record, extras={"puzzle": identity_of(record), **extras})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=18_000, help="how many games to look through")
    parser.add_argument("--work", type=Path, default=Path("build/practice"), help="the folder for the checkpoints")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    candidates = screen(arguments.work / "candidates.jsonl", arguments.deals)
    puzzles = [puzzle_of(*each) for each in choose(candidates, arguments.work / "verdicts.jsonl")]
    puzzles.sort(key=lambda record: record.extras["rating"])
    PRACTICE_FILE.write_bytes(b"".join(record.to_bytes() for record in puzzles))
    print(*(f"{count} {kind}" for kind, count in Counter(each.extras["kind"] for each in puzzles).items()), sep="\n")


if __name__ == "__main__":
    main()
