"""Whole numbers to and from their digits. `str` and `int` refuse more than 4,300, and a group's order may have more."""

from decimal import Decimal


def digits(count: int) -> str:
    return str(Decimal(count))


def whole(digits: str) -> int:
    return int(Decimal(digits))
