import os
from shutil import which

import pytest
from django.utils.translation import trans_real

from game.lab.languages.catalogues import extract
from game.words import languages
from tests.languages.made_up import CODE, write_made_up


@pytest.fixture(scope="session")
def source():
    """Every message in the code and the templates."""
    if not which("xgettext") and not os.environ.get("REQUIRE_SERVERS"):
        pytest.skip("GNU gettext is not installed")
    return extract()


@pytest.fixture(scope="session")
def made_up_locale(source, tmp_path_factory):
    locale = tmp_path_factory.mktemp("locale")
    write_made_up(source, locale / CODE)
    return locale


@pytest.fixture
def made_up(made_up_locale, settings, monkeypatch):
    """The made-up language is the only one on offer beside English."""
    settings.LOCALE_PATHS = [made_up_locale]
    monkeypatch.setattr(languages, "LOCALE", made_up_locale)
    monkeypatch.setitem(languages.KNOWN, CODE, (CODE, "Выдумка", "BDKA"))
    _forget()
    yield CODE
    _forget()


def _forget():
    for remembering in (languages.offered, languages.language_of):
        remembering.cache_clear()
    trans_real._translations.clear()
