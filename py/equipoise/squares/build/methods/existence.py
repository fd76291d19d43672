"""The orders at which a kind of normal square is proved not to exist."""

from equipoise.words import Message


def impossible(properties: frozenset[str], n: int) -> Message | None:
    """Why no normal magic square of order n has all these properties, if that is known."""
    if n == 1:
        return None
    if "most_perfect" in properties and n % 4:
        return Message("absent.most_perfect", order=n)
    if "franklin" in properties:
        return _no_franklin(n)
    if "bimagic" in properties and n < 8:
        return Message("absent.bimagic", order=n)
    if "pandiagonal" in properties and n == 3:
        return Message("absent.pandiagonal_three")
    if "pandiagonal" in properties and n % 4 == 2:
        return Message("absent.pandiagonal", order=n)
    if "associative" in properties and n % 4 == 2:
        return Message("absent.associative", order=n)
    if {"pandiagonal", "associative"} <= properties and n == 4:
        return Message("absent.ultramagic_four")
    return None


def _no_franklin(n: int) -> Message | None:
    if n % 2:
        return Message("absent.franklin_odd", order=n)
    if n % 4:
        return Message("absent.franklin_half", order=n, constant=n * (n * n + 1) // 2)
    if n == 4:
        return Message("absent.franklin_four")
    return Message("absent.franklin_twelve") if n == 12 else None
