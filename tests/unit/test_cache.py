"""The page's one cache is bounded, and keeps only finished work."""

from equipoise.app import cache
from equipoise.core.jobs import finish


def test_the_least_recently_used_result_goes_first():
    made = []

    @cache.cached(cache.CAPACITY // 2)
    def double(n):
        made.append(n)
        return 2 * n

    assert [double(n) for n in (1, 2, 1, 3, 1, 2)] == [2, 4, 2, 6, 2, 4]
    assert made == [1, 2, 3, 2]


def test_a_stopped_job_starts_again_and_a_finished_one_does_not():
    started = []

    @cache.cached_job()
    def double(n):
        started.append(n)
        yield None
        return 2 * n

    stopped = double(4)
    next(stopped)
    stopped.close()
    assert [finish(double(4)), finish(double(4))] == [8, 8]
    assert started == [4, 4]
