"""The scores of the tunes: their notation, harmony and voice leading."""

import itertools

import pytest

from build_scripts.music.notation import Note, ScoreError, bars, chord_at, pitch_of, read_chords, read_notes
from build_scripts.music.performance import perform
from build_scripts.music.tunes import TUNES

every_tune = pytest.mark.parametrize("tune", TUNES.values(), ids=list(TUNES))


def strains(tune):
    return dict.fromkeys(passage.strain for passage in tune.passages)


def sounding(notes, moment):
    return next((note.pitch for note in notes if note.start <= moment < note.start + note.length), None)


def test_notes_rests_ties_and_grace_notes_are_read():
    notes = list(read_notes("C4:2 - Bb3 | ~:1.5 F#4:.5 (B4)A4:2", 4))
    assert notes == [Note(0, 2, 60), Note(3, 2.5, 58), Note(5.5, 0.5, 66), Note(6, 2, 69, 71)]
    assert read_chords("Am . E7", 6) == [(0, 4, (9, 0, 4)), (4, 2, (11, 4, 8, 2))]


@pytest.mark.parametrize("text", ["C4:3", "C4:4 | D4:5", "H4:4"])
def test_a_wrong_bar_or_note_is_refused(text):
    with pytest.raises(ScoreError):
        list(read_notes(text, 4))


@every_tune
def test_all_lines_of_a_strain_are_equally_long(tune):
    assert all(len({len(bars(line)) for line in strain if line}) == 1 for strain in strains(tune))
    assert all(passage.strain.second for passage in tune.passages if passage.second)


@every_tune
def test_a_note_on_the_beat_belongs_to_the_chord_or_moves_on_by_step(tune):
    unresolved = []
    for strain in strains(tune):
        chords = read_chords(strain.chords, tune.bar_length)
        for line in (strain.melody, strain.second, strain.bass):
            for note, following in itertools.pairwise(read_notes(line, tune.bar_length)):
                foreign = note.pitch % 12 not in chord_at(chords, note.start).tones
                if foreign and note.start % tune.beat_length == 0 and abs(following.pitch - note.pitch) > 2:
                    unresolved.append(bars(line)[int(note.start // tune.bar_length)])
    assert unresolved == []


@every_tune
def test_no_two_voices_move_in_parallel_fifths_or_octaves_from_beat_to_beat(tune):
    parallels = []
    for strain in strains(tune):
        voices = [list(read_notes(line, tune.bar_length)) for line in (strain.melody, strain.second, strain.bass)]
        beats = range(0, len(bars(strain.chords)) * tune.bar_length, tune.beat_length)
        for (one, other), (first, then) in itertools.product(
            itertools.combinations(voices, 2), itertools.pairwise(beats)
        ):
            a, b, next_a, next_b = (sounding(voice, beat) for beat in (first, then) for voice in (one, other))
            if None not in (a, b, next_a, next_b) and (next_a - a) * (next_b - b) > 0:
                before, after = abs(a - b) % 12, abs(next_a - next_b) % 12
                if before == after and before in (0, 7):
                    parallels.append((bars(strain.chords)[0], then / tune.bar_length + 1, a, b, next_a, next_b))
    assert parallels == []


@every_tune
def test_a_performance_lasts_a_minute_or_two_and_can_be_played(tune):
    parts = perform(tune)
    assert 60 <= max(press.end for presses in parts.values() for press in presses) <= 120
    for (_role, instrument), presses in parts.items():
        playable = range(pitch_of(instrument.lowest), pitch_of(instrument.highest) + 1)
        assert all(press.pitch in playable for press in presses), instrument.name
        assert all(0 < press.start < press.end and 20 < press.velocity < 110 for press in presses)
    assert perform(tune) == parts
