"""Decorators that compile the inner loops with numba."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function, **options: Any) -> Function:
    """Compiled on first use, and kept on disk. It releases the GIL, so that threads can share the work."""
    options |= {"nogil": True, "error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:
        # Neither the package's folder nor the user's cache can be written.
        return cast(Function, numba.njit(**options)(function))


def lean(function: Function) -> Function:
    """Compiled without counting references, which saves a third of a sweep's time. It cannot make an array."""
    return compiled(function, _nrt=False)


def inlined(function: Function) -> Function:
    """A part of a compiled function. A real call would pass every array of a tuple, field by field."""
    return cast(Function, numba.njit(inline="always")(function))
