import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from tachiai.simulation.intervals import difference, mean, proportion, quantile
from tachiai.simulation.tally import Use
from tachiai.simulation.worth import verdict_of_trials


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 500), st.integers(1, 500))
def test_a_rate_has_wilsons_interval(wins, losses):
    ours, theirs = proportion(wins, wins + losses), stats.binomtest(wins, wins + losses).proportion_ci(method="wilson")
    assert (ours.low, ours.high) == pytest.approx(tuple(theirs))


def test_a_difference_combines_the_far_side_of_each_interval():
    # 56 of 70 lies in 0.6918–0.8770, and 48 of 80 in 0.4905–0.7004.
    gap = difference(proportion(56, 70), proportion(48, 80))
    assert (gap.value, gap.low, gap.high) == pytest.approx((0.2, 0.0524, 0.3339), abs=1e-4)


def test_lengths_have_a_mean_and_quantiles():
    lengths = {2: 50, 4: 40, 10: 10}
    reach = stats.norm.ppf(0.975) * stats.sem([2] * 50 + [4] * 40 + [10] * 10)
    assert (mean(lengths).value, mean(lengths).margin) == pytest.approx((3.6, reach))
    assert [quantile(lengths, share) for share in (0.5, 0.9, 0.91)] == [2, 4, 10]


@pytest.mark.parametrize(
    ("each_way", "rate_with", "rate_without", "verdict"),
    [(1000, 0.6, 0.4, "useful"), (20, 0.6, 0.4, "unclear"), (20, 0.5, 0.5, "unclear"), (10_000, 0.5, 0.5, "never")],
)
def test_a_verdict_needs_enough_matches(each_way, rate_with, rate_without, verdict):
    wins = {"won_with": round(each_way * rate_with), "won_without": round(each_way * rate_without)}
    assert verdict_of_trials(Use("axe", 9, 9, kept=each_way, withheld=each_way, **wins), among=5) == verdict
