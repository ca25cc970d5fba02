"""Someone who takes the lessons through Django's test client."""

from game.coach.lessons import LESSONS
from tests.coach.exercises import choices
from tests.web.visitor import Visitor, codes


class Learner(Visitor):
    def __init__(self, *games, **arguments):
        super().__init__(*games, kind="learn", **arguments)

    @property
    def revision(self):
        return self.saved.get("lesson", {}).get("revision", 0)

    def choose(self, chosen, send=None):
        form = {"do": "pass"} if len(chosen) > 1 else {}
        return (send or self.tap)(card=codes(chosen), **form).text

    def learn(self, name):
        self.tap(do=f"deal:{name}")
        for scene in LESSONS[name].exercises:
            self.choose(next(each for each in choices(scene) if scene.answer(each).is_right))
            page = self.tap(do="next").text
        return page
