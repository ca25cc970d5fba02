"""Dates as the reader's language writes them. Django has the names of the months and days."""

from datetime import date

from django.utils import dateformat

from game.words import pgettext


def short_date(day: date) -> str:
    return dateformat.format(day, pgettext("Django date format: 5 Jan", "j M"))


def day_and_month(day: date) -> str:
    return dateformat.format(day, pgettext("Django date format: 5 January", "j F"))


def with_weekday(day: date) -> str:
    return dateformat.format(day, pgettext("Django date format: Monday 5 January", "l j F"))


def with_year(day: date) -> str:
    return dateformat.format(day, pgettext("Django date format: 5 January 2026", "j F Y"))
