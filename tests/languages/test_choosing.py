import pytest

from game.web import language as choosing
from game.web.options import COOKIE, parse_options
from game.words import gettext
from tests.games import game_in
from tests.web.visitor import Visitor

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("de", "de"),
        ("de-AT,de;q=0.9", "de"),
        ("pt", "pt-br"),
        ("pt-PT", "pt-br"),
        ("pt-BR", "pt-br"),
        ("es-419", "es"),
        ("nl,fr;q=0.8,en;q=0.7", "fr"),
        ("en-US,de;q=0.9", "en"),
        ("de;q=0.2,fr;q=0.9", "fr"),
        ("de;q=0", "en"),
        *[(other, "en") for other in ("ja", "*", "", "de;;q=x", "x" * 9000)],
    ],
)
def test_the_browser_gets_its_first_language_that_is_offered(header, code, monkeypatch):
    monkeypatch.setattr(
        choosing, "offered", lambda: dict.fromkeys(["en", "de", "es", "fr", "pt-br"])
    )
    assert choosing.preferred_language(header) == code


def test_a_language_without_a_catalogue_is_not_offered(client, made_up):
    assert 'lang="en-GB"' in client.get("/", headers={"Accept-Language": "de"}).text
    assert client.post("/language/", {"language": "de"}).status_code == 400


def test_a_chosen_language_outranks_the_browsers_until_it_is_given_up(client, made_up):
    assert 'href="/language/"' in client.get("/").text
    assert (
        f'<html lang="{made_up}"'
        in client.post("/language/", {"language": made_up}, follow=True).text
    )
    assert gettext("Undo") == "Undo"
    client.post("/options/", {"theme": "blue"})
    assert f'<html lang="{made_up}"' in client.get("/").text
    client.post("/language/", {"language": ""})
    assert '<html lang="en-GB"' in client.get("/").text
    assert parse_options(client.cookies[COOKIE].value).theme == "blue"


def test_cards_have_the_languages_letters_unless_the_usual_ones_are_chosen(made_up):
    visitor = Visitor(game_in("play"), headers={"Accept-Language": made_up})
    visitor.client.cookies[COOKIE] = "tracker=1"
    page = visitor.look()
    assert ("deck-bdka.svg" in page, "deck.svg" in page, ">B<" in page) == (True, False, True)
    visitor.client.post("/language/", {"usual_letters": "1"})
    page = visitor.look()
    assert ("deck-bdka.svg" in page, "deck.svg" in page, ">B<" in page) == (False, True, False)
    assert f'<html lang="{made_up}"' in page
