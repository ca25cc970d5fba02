"""Keep a worker small under glibc. Elsewhere these do nothing."""

import ctypes
import platform

M_ARENA_MAX = -8  # from malloc.h


def share_one_heap() -> None:
    """Call before any thread starts.

    By default each thread gets a heap of its own, and each that has ever searched keeps
    the arrays' worth of memory. Python runs one thread at a time, so sharing costs nothing.
    """
    if libc := _glibc():
        libc.mallopt(M_ARENA_MAX, 1)


def return_free_memory() -> None:
    """Give back what start-up has finished with, or every worker would inherit it."""
    if libc := _glibc():
        libc.malloc_trim(0)


def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
