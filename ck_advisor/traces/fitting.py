"""Names the way in which a cost grows with a size."""

from collections.abc import Sequence

import msgspec
import numpy as np

_EXPONENTS = np.arange(0, 81) / 20
_SHAPES = ((0.5, "log"), (1.5, "linear"), (2.5, "quadratic"), (np.inf, "steeper than quadratic"))


class Fit(msgspec.Struct, frozen=True):
    """The costs are about a + b·N^exponent, where 0 stands for log N. `error` is the greatest relative miss."""

    shape: str
    exponent: float | None
    error: float


def fit(sizes: Sequence[int], costs: Sequence[int], noise: float) -> Fit:
    """It is constant if the last cost is within `noise` of the first. Each point weighs by its relative miss."""
    x, y = np.array(sizes, float), np.maximum(np.array(costs, float), 1)
    if costs[-1] - costs[0] <= noise:
        return Fit("constant", None, round(float(np.abs(y.mean() / y - 1).max()), 3))

    def misses(exponent: float) -> np.ndarray:
        terms = np.column_stack([np.ones_like(x), x**exponent if exponent else np.log(x)]) / y[:, None]
        terms /= terms.max(axis=0)
        return np.asarray(terms @ np.linalg.lstsq(terms, np.ones_like(y), rcond=None)[0] - 1)

    best = min(map(float, _EXPONENTS), key=lambda exponent: float(np.square(misses(exponent)).sum()))
    return Fit(next(name for below, name in _SHAPES if best < below), best, round(float(np.abs(misses(best)).max()), 3))
