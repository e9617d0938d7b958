"""Estimates with their confidence intervals."""

import math
from collections.abc import Mapping
from statistics import NormalDist

from msgspec import Struct

CONFIDENCE = 0.95


class Estimate(Struct, frozen=True):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


def z_for(confidence: float) -> float:
    return NormalDist().inv_cdf((1 + confidence) / 2)


def proportion(count: int, of: int, confidence: float = CONFIDENCE) -> Estimate:
    """Wilson's interval, which stays honest for few matches, and near 0 and 1."""
    if not of:
        return Estimate(0, 0, 1)
    share, z = count / of, z_for(confidence)
    centre = (count + z * z / 2) / (of + z * z)
    reach = z * math.sqrt(count * (1 - share) + z * z / 4) / (of + z * z)
    return Estimate(share, centre - reach if count else 0, centre + reach if count < of else 1)


def difference(first: Estimate, second: Estimate) -> Estimate:
    """Newcombe's interval for the difference of two independent proportions."""
    gap = first.value - second.value
    below = math.hypot(first.value - first.low, second.high - second.value)
    above = math.hypot(first.high - first.value, second.value - second.low)
    return Estimate(gap, gap - below, gap + above)


def mean(histogram: Mapping[int, int]) -> Estimate:
    count = sum(histogram.values())
    total = sum(value * times for value, times in histogram.items())
    squares = sum(value * value * times for value, times in histogram.items())
    variance = (count * squares - total * total) / (count * (count - 1)) if count > 1 else 0
    average, reach = total / max(count, 1), z_for(CONFIDENCE) * math.sqrt(variance / max(count, 1))
    return Estimate(average, max(0, average - reach), average + reach)


def quantile(histogram: Mapping[int, int], share: float) -> int:
    """The least value that at least this share of the counts does not exceed."""
    left = share * sum(histogram.values())
    for value in sorted(histogram):
        left -= histogram[value]
        if left <= 0:
            return value
    return 0
