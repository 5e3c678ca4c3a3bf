"""The game ends on the table."""

import pygame
import pytest

from durak.engine import Card, Rules
from durak.play.progress.achievements import ACHIEVEMENTS
from durak.ui.screens.game import ceremony, result_panels
from durak.ui.screens.game.result import ResultScreen
from durak.ui.toolkit.widgets import Button, Label
from tests.ui.driver import record
from tests.ui.samples import TEAMS, played, session_of


def regalia(game, monkeypatch):
    """By seat: the hat, and the number of epaulettes."""
    worn, areas = {}, game.screen.table.layout.seats

    def note(canvas, area, face, hat, epaulettes, seconds, rank):
        worn[next(seat for seat in areas if areas[seat] == area)] = (hat, epaulettes)

    monkeypatch.setattr(ceremony, "draw_regalia", note)
    game.app.draw()
    return worn


def end(game):
    game.open(record(["AH", "6C 7C"]))
    game.click(game.at("AH"))
    game.until(lambda: isinstance(game.screen, ResultScreen))
    return game.screen


def test_in_teams_the_epaulettes_go_to_the_seat_that_took_them(window, monkeypatch):
    game = window(animation="none")
    game.open(record(["", "KD", "6H 6D", "7C 8C"], "", ["2 attack 6D 6H", "3 take"], 2, teams=True, epaulettes=True))
    game.until_result()
    assert regalia(game, monkeypatch) == {0: ("crown", 0), 1: ("fools_cap", 0), 2: ("crown", 0), 3: ("fools_cap", 2)}


def test_the_cards_are_turned_up_and_the_cap_and_chips_land_before_the_buttons_come(game, monkeypatch):
    screen, heard = end(game), []
    monkeypatch.setattr(game.app.sounds, "play", lambda name: heard.append((name, bool(screen.control("again")))))
    assert not any(isinstance(piece, Card) for piece in screen.table._scene.tableau.hands[1])
    game.until_result()
    assert heard == [("place", False), ("cap", False), ("chips_slide", False), ("win", False)]
    layout = screen.table.layout
    assert all(layout.showdown.collidepoint(layout.spots[Card.parse(card)][:2]) for card in ("6C", "7C", "AH"))
    assert [plate.standing for plate in screen.table.config.nameplates] == ["Winner  +100", "Durak  −100"]
    assert screen.control("again")


@pytest.mark.parametrize("press", [lambda game: game.key(pygame.K_RETURN), lambda game: game.click((800, 570))])
def test_a_press_ends_the_ceremony_and_does_nothing_else(game, press):
    screen = end(game)
    game.app.clock += 1
    press(game)
    assert game.screen is screen and screen.over


def test_the_turning_point_is_told_and_then_the_table_sleeps(game):
    game.open(record(["7H 9C", "8H 8C"]))  # leading the nine wins
    game.click(game.at("7H"))
    while not isinstance(game.screen, ResultScreen):
        game.until_asked()
        if getattr(game.screen, "awaited", False):
            game.make(game.screen.view.legal_moves[0])
    game.until(lambda: not game.app.busy)
    told = [widget.text for widget in game.screen.widgets if isinstance(widget, Label)]
    assert any(text.startswith("Turning point: round 1, which") and "100% →" in text for text in told)


def test_only_those_who_have_worn_the_cap_this_evening_get_a_tally(window, monkeypatch):
    game, tallies = window(animation="none"), []
    session = session_of(record(["AH", "6C 7C"], moves=["0 attack AH", "1 take"]), evening_games=1)
    game.app.go(ResultScreen(game.app, session, 0))
    game.step()
    monkeypatch.setattr(result_panels, "draw_tally", lambda canvas, plate, name, caps: tallies.append((plate, caps)))
    game.app.draw()
    assert tallies == [(game.screen.table.layout.seats[1].plate, 1)]


@pytest.mark.parametrize("percent", [100, 150])
@pytest.mark.parametrize("rules", [*(Rules(deck=52, players=count) for count in range(2, 7)), TEAMS])
def test_nothing_on_the_table_covers_anything_else(window, rules, percent):
    game = window(animation="none", language="ru", large_text=percent > 100, large_text_percent=150)
    session = session_of(played(rules, 1), assists=("hint",), evening_games=3)
    game.app.go(screen := ResultScreen(game.app, session, 0))
    screen.medals.earned = list(ACHIEVEMENTS[:4])
    screen.medals.update(60)
    screen.refresh()
    game.step()
    layout, canvas = screen.table.layout, game.app.canvas
    cards = [spot.rect for spot in layout.spots.values() if spot.rect.colliderect(canvas.rect)]
    medals = [widget.rect for widget in screen.widgets if widget.name.startswith("medal:")]
    things = [
        cards[0].unionall(cards),
        screen.medals._card(canvas, layout.summary).unionall(medals),
        layout.headline,
        layout.summary.inflate(0, -2),
        *(area.plate for area in layout.seats.values()),
        *(widget.rect for widget in screen.widgets if isinstance(widget, Button)),
    ]
    assert len(medals) == 3
    assert [rect for rect in things if len(rect.collidelistall(things)) > 1 or not canvas.rect.contains(rect)] == []
