"""The plain values of the saved statistics, as msgspec checks them."""

from typing import Annotated

from msgspec import Meta

LARGEST = 2**53  # exact in JavaScript

Count = Annotated[int, Meta(ge=0, le=LARGEST)]
Signed = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]
Time = Annotated[int, Meta(ge=0, le=2 * 10**14)]  # still a date that Python can print
Key = Annotated[str, Meta(pattern=r"^[0-9a-f]{8}\Z")]


def require(law: bool) -> None:
    if not law:
        raise ValueError("impossible statistics")
