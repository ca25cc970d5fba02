import secrets

from game.web.models import SiteValue


def daily_secret() -> bytes:
    """What the deal of the day is drawn from.

    It is kept in the database, so every server agrees and a new secret key changes nothing.
    """
    secret, _ = SiteValue.objects.get_or_create(
        name="daily", defaults={"value": secrets.token_hex(32)}
    )
    return bytes.fromhex(secret.value)
