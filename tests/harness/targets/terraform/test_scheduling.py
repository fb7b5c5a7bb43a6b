import random
import threading
from concurrent.futures import ThreadPoolExecutor

from harness.targets.terraform.scheduling import in_order


def test_results_keep_their_order_and_only_batchable_items_share_a_job():
    items = random.Random(0).sample(range(3000), 3000)
    jobs = []

    def work(job):
        jobs.append(job)
        return [-item for item in job]

    with ThreadPoolExecutor(3) as executor:
        assert list(in_order(items, lambda item: item % 7 > 0, work, executor, 3)) == [
            -item for item in items
        ]
    assert all(item % 7 > 0 for job in jobs if len(job) > 1 for item in job)
    assert sum(len(job) > 1 for job in jobs) < 10


def test_reading_ahead_is_bounded():
    source = iter(range(1_000_000))
    with ThreadPoolExecutor(2) as executor:
        results = in_order(source, lambda item: True, list, executor, 2)
        assert [next(results) for _ in range(10_000)][-1] == 9_999
    assert next(source) < 13_000


def test_every_worker_is_used_from_the_start():
    together = threading.Barrier(4, timeout=30)
    with ThreadPoolExecutor(4) as executor:
        results = in_order(range(4), lambda item: False, lambda job: [together.wait()], executor, 4)
        assert sorted(results) == [0, 1, 2, 3]
