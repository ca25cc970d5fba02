"""Someone who solves puzzles through Django's test client, and knows the answers."""

import re

from game.coach.puzzles import catalogue, find_puzzle
from game.engine import legal_plays
from tests.web.mirrors import saved_stats
from tests.web.visitor import HTMX, Visitor


def first_of(theme):
    return find_puzzle(min(each.id for each in catalogue() if each.theme == theme))


def puzzle_at(revision):
    return find_puzzle(revision.removesuffix(".answered"))


def wrong_card(puzzle):
    view = puzzle.view
    return min(
        (view.hand if view.is_passing else legal_plays(view)) - puzzle.given - puzzle.answers
    )


def answer_to(puzzle, is_right):
    return (min(puzzle.answers) if is_right else wrong_card(puzzle)).code


class Solver(Visitor):
    def __init__(self, path="/puzzles/", **visitor):
        super().__init__(kind="puzzles", **visitor)
        self.open(path)

    @property
    def revision(self):
        return re.search(r'name="revision" value="([^"]+)"', self.page)[1]

    @property
    def puzzle(self):
        return puzzle_at(self.revision)

    @property
    def verdict(self):
        found = re.search(r'data-verdict="(\w+)"', self.page)
        return found and found[1]

    @property
    def stats(self):
        return saved_stats(self.client)

    def open(self, path):
        self.path = path
        return self.reload()

    def reload(self):
        self.page = self.look()
        return self

    def sheet(self, name):
        return self.client.get(f"{self.path}{name}/", headers=HTMX).text

    def answer_form(self, is_right):
        return {"revision": self.revision, "card": answer_to(self.puzzle, is_right)}

    def tap(self, **form):
        self.page = super().tap(**form).text
        return self

    def submit(self, **form):
        response = super().submit(**form)
        self.page, self.path = response.text, response.request["PATH_INFO"]
        return self
