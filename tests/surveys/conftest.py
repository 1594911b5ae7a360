import pytest


@pytest.fixture
def out(tmp_path):
    return tmp_path / "survey.csv"


@pytest.fixture
def survey(alleys, out):
    def run(*more, game="beleaguered-castle", deals="1-12", states=5000, jobs=1):
        settings = ["--deals", deals, "--states", states, "--jobs", jobs, "--out", out]
        return alleys("survey", game, *settings, *more)

    return run
