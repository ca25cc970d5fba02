"""A PostgreSQL connection that stops waiting for an answer. Importing this needs psycopg."""

from contextlib import suppress
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

from config.environment import DATABASE_WAIT_SECONDS

CANCEL_SECONDS = 1

Result = TypeVar("Result")


class TimeLimitedConnection(psycopg.Connection[Any]):
    """A silent server would not enforce `statement_timeout`, and PgBouncer refuses it."""

    def wait(self, gen: PQGen[Result], *args: Any, **kwargs: Any) -> Result:
        try:
            return super().wait(gen, *args, **kwargs | {"timeout": DATABASE_WAIT_SECONDS})
        except psycopg.OperationalError as error:
            if self.info.transaction_status is not psycopg.pq.TransactionStatus.ACTIVE:
                raise
            # Or a write that is waiting for a lock would be made after we had reported failure.
            with suppress(psycopg.Error):
                self.cancel_safe(timeout=CANCEL_SECONDS)
            self.pgconn.finish()
            raise psycopg.errors.QueryCanceled(f"no answer in {DATABASE_WAIT_SECONDS} s") from error
