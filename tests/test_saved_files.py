"""Files from earlier versions, which every later one must open. Never make them again."""

import json
import shutil

import pytest

from alleys.formats.records import read_record
from tests.tables import DATA

SAVED = DATA / "saved"


def test_records_of_version_1_replay_to_their_wins():
    records = [read_record(saved) for saved in json.loads((SAVED / "records-v1.json").read_text())]
    assert [(r.deal, r.position.is_won) for r in records] == [(10**20 - 1, True), (None, True)]


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("survey-v1-solver.csv", ["beleaguered-castle", "--states", 5000, "--keep-moves"]),
        ("survey-v1-fair.csv", ["easthaven", "--player", "fair"]),
    ],
)
def test_a_survey_of_version_1_goes_on(alleys, tmp_path, name, arguments):
    out = tmp_path / name
    shutil.copy(SAVED / name, out)
    assert alleys("survey", *arguments, "--deals", "1-5", "--jobs", 1, "--out", out).status == 0
    assert out.read_bytes().startswith((SAVED / name).read_bytes())
    assert [line.split(",")[0] for line in out.read_text().splitlines()[1:]] == list("12345")
