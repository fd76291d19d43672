"""NumPy's values as Python's own, without importing NumPy."""

from typing import Any


def native(value: Any) -> Any:
    """An array as lists, and an array's number as an int or a float. Anything else is unchanged."""
    return value.tolist() if hasattr(value, "tolist") else value
