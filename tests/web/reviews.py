"""Has a hand judged, and reads its review."""

import re

from game.engine import Variant
from tests.coach.deals import BLUNDERED, address_of
from tests.web.mirrors import saved_stats
from tests.web.visitor import words_in

ADDRESS = address_of(BLUNDERED)


def part(html, pattern):
    return re.search(pattern, html, re.DOTALL)[0]


def note_in(html):
    return words_in(part(html, r'<section id="note".*?</section>'))


def judged(client, address=ADDRESS, **form):
    return client.post(f"{address}judge/", form, follow=True).text


def accuracies(visitor):
    return [each.accuracy for each in saved_stats(visitor.client).of(Variant.CLASSIC).reviews]
