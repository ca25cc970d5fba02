"""Plain-text error responses. A request that gets one has changed nothing."""

from http import HTTPStatus

from django.http import HttpResponse

from game.words import gettext


class NotServedError(Exception):
    """Raised in or around a view. The message is a sentence for the player."""

    def __init__(self, status: HTTPStatus, sentence: str, retry_after: int | None = None) -> None:
        super().__init__(sentence)
        self.status = status
        self.retry_after = retry_after

    def response(self) -> HttpResponse:
        return plain_error(self.status, str(self), self.retry_after)


def plain_error(status: HTTPStatus, sentence: str, retry_after: int | None = None) -> HttpResponse:
    response = HttpResponse(sentence, status=status, content_type="text/plain; charset=utf-8")
    if retry_after is not None:
        response["Retry-After"] = retry_after
    return response


def busy() -> NotServedError:
    return NotServedError(
        HTTPStatus.SERVICE_UNAVAILABLE,
        gettext("The server is busy. Try again in a moment."),
        retry_after=1,
    )


def coach_busy(retry_after: int) -> NotServedError:
    sentence = gettext("The coach is busy just now, and you are in the queue.")
    return NotServedError(HTTPStatus.SERVICE_UNAVAILABLE, sentence, retry_after)


def database_unavailable() -> NotServedError:
    return NotServedError(
        HTTPStatus.SERVICE_UNAVAILABLE,
        gettext("The server cannot reach its saved games just now. Try again in a moment."),
        retry_after=2,
    )


def database_read_only() -> NotServedError:
    sentence = gettext("The server cannot save games just now. Nothing changed: try again later.")
    return NotServedError(HTTPStatus.SERVICE_UNAVAILABLE, sentence, retry_after=5)


def database_damaged() -> NotServedError:
    sentence = gettext(
        "The server's saved games are damaged. Its host can bring back a backup with the "
        "command “hearts restore”."
    )
    return NotServedError(HTTPStatus.SERVICE_UNAVAILABLE, sentence, retry_after=60)
