from django.apps import AppConfig
from django.utils import translation

from game.words import translate_with


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "Hearts"

    def ready(self) -> None:
        translate_with(translation)
