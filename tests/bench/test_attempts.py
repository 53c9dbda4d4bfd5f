import pytest

from scripts.bench.attempts import verdict
from scripts.bench.own_words import lines


@pytest.mark.thorough
def test_most_attempts_that_the_weights_never_saw_are_resolved_rightly():
    verdicts = [verdict(line)[0] for line in lines("attempts")[::4]]
    assert sum(one.startswith("right") for one in verdicts) >= 0.85 * len(verdicts)
    assert verdicts.count("right at once") >= 0.55 * len(verdicts)
