"""The one store of work that is kept between requests.

It only saves time. A cached function must give the same result whether or not it was kept, so that
no reply depends on what was asked before it.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar, cast

from equipoise.core.jobs import Job

P = ParamSpec("P")
T = TypeVar("T")

CAPACITY = 256
SMALL, MEDIUM, LARGE = 1, 8, 64
"""The share of the capacity that a result takes: kilobytes, a few megabytes, or tens of them."""

_results: dict[Hashable, tuple[Any, int]] = {}
"""Each result with its size, least recently used first."""


def cached(size: int = SMALL) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keep a function's results. Its arguments must be hashable."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def recall(*args: P.args, **kwargs: P.kwargs) -> T:
            key = (function, args, tuple(kwargs.items()))
            result = _results[key][0] if key in _results else function(*args, **kwargs)
            return cast(T, _keep(key, result, size))

        return recall

    return decorate


def cached_job(size: int = SMALL) -> Callable[[Callable[P, Job[T]]], Callable[P, Job[T]]]:
    """Keep a job's results. A job that is stopped or fails keeps nothing."""

    def decorate(function: Callable[P, Job[T]]) -> Callable[P, Job[T]]:
        @wraps(function)
        def recall(*args: P.args, **kwargs: P.kwargs) -> Job[T]:
            key = (function, args, tuple(kwargs.items()))
            result = _results[key][0] if key in _results else (yield from function(*args, **kwargs))
            return cast(T, _keep(key, result, size))

        return recall

    return decorate


def clear() -> None:
    _results.clear()


def _keep(key: Hashable, result: object, size: int) -> object:
    _results.pop(key, None)
    _results[key] = result, size
    while sum(size for _, size in _results.values()) > CAPACITY:
        del _results[next(iter(_results))]
    return result
