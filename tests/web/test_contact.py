import pytest

from alleys import AlleysError
from alleys.web.pages.contact import VARIABLE, contact_address


@pytest.mark.parametrize(
    ("given", "taken"),
    [("", None), (" cards@example.org\n", "cards@example.org"), ("o'n+a.b@x.example.org",) * 2],
)
def test_an_address_is_taken_from_the_environment(monkeypatch, given, taken):
    monkeypatch.setenv(VARIABLE, given)
    assert contact_address() == taken


@pytest.mark.parametrize(
    "given",
    [
        "cards",
        "cards@example",
        "mailto:cards@example.org",
        "Cards <cards@example.org>",
        "a@example.org,b@example.org",
        "a@example.org?subject=hello",
        "a@example.org\nb@example.org",
        "a" * 300 + "@example.org",
    ],
    ids=lambda given: given[:30],
)
def test_anything_but_one_address_is_refused(monkeypatch, given):
    monkeypatch.setenv(VARIABLE, given)
    with pytest.raises(AlleysError, match="is not an e-mail address"):
        contact_address()


def test_the_option_outranks_the_environment_and_is_checked_before_serving(alleys, monkeypatch):
    monkeypatch.setenv(VARIABLE, "cards@example.org")
    monkeypatch.delattr("alleys.web.hosting.server.listen")
    status, out, err = alleys("serve", "--no-browser", "--contact", "nobody")
    assert (status, out) == (2, "")
    assert err.startswith('"nobody" is not an e-mail address')
