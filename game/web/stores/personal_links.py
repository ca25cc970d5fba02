"""The personal link, which makes any browser its player. Only its secret's digest is stored."""

from hashlib import sha256

from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from game.web.models import PersonalLink, Player
from game.web.stores.players import player_id
from game.web.stores.records import stats_of

SECRET_LENGTH = 32  # in hex digits
MARK_LENGTH = 12
# A player has something to lose once they have done either.
MATCHES_BEFORE_OFFER = 3
PUZZLES_BEFORE_OFFER = 20


def secret_for(player: str, nonce: str) -> str:
    """A form that is sent twice gives one secret. The form's random nonce is never stored."""
    digest = salted_hmac("hearts.link", f"{player} {nonce}", algorithm="sha256").hexdigest()
    return digest[:SECRET_LENGTH]


def digest_of(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()


def link_mark(player: str) -> str:
    """Names the present link in a form, without giving it away. Empty if there is none."""
    digests = PersonalLink.objects.filter(player=player).values_list("digest", flat=True)
    return min(digests, default="")[:MARK_LENGTH]


@transaction.atomic
def make_personal_link(player: str, secret: str, replaces: str) -> bool:
    """False if the form is from before another link was made, which it must not undo."""
    # This write also locks the row, so two forms take turns.
    Player.objects.filter(pk=player).update(was_offered_link=True)
    links, digest = PersonalLink.objects.filter(player=player), digest_of(secret)
    if replaces == link_mark(player):
        links.delete()
        PersonalLink.objects.create(digest=digest, player_id=player)
    return links.filter(digest=digest).exists()


def find_personal_link(secret: str) -> str:
    """The id of its player, or nothing."""
    found = PersonalLink.objects.filter(digest=digest_of(secret))
    return found.values_list("player", flat=True).first() or ""


def take_link_offer(request: HttpRequest) -> bool:
    """Whether this page should offer the link. It is true once for each player."""
    player = player_id(request)
    waiting = Player.objects.filter(pk=player, was_offered_link=False)
    if not (player and waiting.exists()):
        return False
    stats = stats_of(player)
    matches = sum(game.totals.played + game.friends.played for game in stats.variants.values())
    if matches < MATCHES_BEFORE_OFFER and stats.puzzles.tried < PUZZLES_BEFORE_OFFER:
        return False
    return bool(waiting.update(was_offered_link=True))
