"""Surveys in real processes, some of which are killed on the way."""

import csv
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest

from tests.surveys.waiting import wait_until, wait_until_under_way

pytestmark = pytest.mark.slow

DEALS = 600


@contextmanager
def survey(out, *where):
    command = [sys.executable, "-m", "alleys", "survey", "beleaguered-castle", "--states", "3000"]
    command += ["--deals", f"1-{DEALS}", "--out", out, *where]
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                process.kill()


def deals_in(out):
    with out.open() as file:
        return sorted(int(row["deal"]) for row in csv.DictReader(file))


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_killed_survey_leaves_no_worker_behind_and_goes_on(tmp_path):
    out = tmp_path / "survey.csv"
    with survey(out, "--jobs", "2") as process:
        wait_until_under_way(out)
        process.suspend()
        workers = process.children()
        process.kill()
    wait_until(lambda: all(map(is_gone, workers)))
    assert out.read_bytes().count(b"\n") < DEALS

    with survey(out, "--jobs", "2") as process:
        assert process.wait() == 0
    assert deals_in(out) == list(range(1, DEALS + 1))


def test_a_dead_worker_loses_no_deal(tmp_path):
    out = tmp_path / "survey.csv"
    with survey(out, "--jobs", "2") as process:
        wait_until_under_way(out)
        next(child for child in process.children() if "spawn_main" in str(child.cmdline())).kill()
        assert process.wait() == 0
    assert deals_in(out) == list(range(1, DEALS + 1))


def test_two_surveys_cannot_write_one_file(tmp_path, alleys):
    out = tmp_path / "survey.csv"
    with survey(out, "--jobs", "1") as process:
        wait_until_under_way(out)
        process.suspend()
        status, _, err = alleys("survey", "beleaguered-castle", "--states", 3000, "--out", out)
    assert status == 2
    assert "Another survey" in err


def test_a_dask_cluster_outlives_the_death_of_a_worker(tmp_path):
    from distributed import Client, LocalCluster  # Too slow to load for every run's collection.

    out = tmp_path / "survey.csv"
    settings = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with (
        LocalCluster(n_workers=2, **settings) as cluster,
        Client(cluster) as client,
    ):
        victim = psutil.Process(min(client.run(lambda: psutil.Process().pid).values()))
        with survey(out, "--cluster", cluster.scheduler_address) as process:
            wait_until_under_way(out)
            victim.kill()
            assert out.read_bytes().count(b"\n") < DEALS
            assert process.wait() == 0
    assert deals_in(out) == list(range(1, DEALS + 1))
