"""Finds positions with hidden cards in which one move is much the best, and writes assets/puzzles/practice.jsonl.

python -m build_scripts.practice [--deals N] [--work FOLDER]

It takes about a quarter of an hour. What it has found is kept in the work folder, so a second run goes on from there.
The file has a record a line, with the further keys of `PracticePuzzle`. Each position comes from a different game.
Afterwards run `python -m tests.benchmarks.practice_margins`, and delete the line of any position that it names.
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
from durak.ai.steps import finish
from durak.engine import Move
from durak.play.puzzles.practice import PRACTICE_FILE, reason_against, teaches
from durak.storage.records import Record, parse_record

LEAST_RATING = 860  # below this, the computer players find the move more than two times in three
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


def rating_if_worth_posing(offer: Offer) -> int | None:
    """Returns None if the reason teaches nothing, or if the panel's misses were only slips."""
    view, best = view_of(offer.candidate), Move.parse(next(iter(offer.candidate.scores)))
    rating = rating_of([(view, {best})])
    return rating if rating >= LEAST_RATING and teaches(finish(reason_against(view, best, offer.lure))) else None


def choose(candidates: list[Candidate], path: Path) -> Iterator[Record]:
    verdicts = {each.record: each for each in read_rows(path, Verdict)}
    offers, used = offers_by_kind(candidates), set[int]()
    for kind, wanted in tqdm(WANTED.items(), "confirming", disable=None):
        enough = len(used) + wanted
        for offer in in_turns(offers[kind]):
            candidate, verdict = offer.candidate, verdicts.get(offer.candidate.record)
            if len(used) == enough:
                break
            if candidate.deal in used or (verdict and not verdict.chances):
                continue
            if not (rating := rating_if_worth_posing(offer)):
                continue
            if not verdict:
                verdict = verdicts[candidate.record] = confirm(candidate)
                append_row(path, verdict)
            if verdict.chances:
                used.add(candidate.deal)
                record = parse_record(candidate.record.encode())
                extras = {"kind": kind, "rating": rating, "chances": verdict.chances, "tempting": str(offer.lure)}
                yield replace(record, extras={"puzzle": identity_of(record), **extras})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=18_000, help="how many games to look through")
    parser.add_argument("--work", type=Path, default=Path("build/practice"), help="the folder for the checkpoints")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    candidates = screen(arguments.work / "candidates.jsonl", arguments.deals)
    puzzles = list(choose(candidates, arguments.work / "verdicts.jsonl"))
    puzzles.sort(key=lambda record: record.extras["rating"])
    PRACTICE_FILE.write_bytes(b"".join(record.to_bytes() for record in puzzles))
    print(*(f"{count} {kind}" for kind, count in Counter(each.extras["kind"] for each in puzzles).items()), sep="\n")


if __name__ == "__main__":
    main()
