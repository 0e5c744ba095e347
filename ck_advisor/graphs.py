"""Follows references."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Node = TypeVar("Node", bound=Hashable)


def reached(starts: Iterable[Node], onward: Callable[[Node], Iterable[Node]]) -> list[Node]:
    """These, and all that they lead to, the nearest first."""
    found = list(seen := dict.fromkeys(starts))
    for node in found:
        found += (new := dict.fromkeys(each for each in onward(node) if each not in seen))
        seen |= new
    return found
