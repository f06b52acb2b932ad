import pytest

from tests.harness.client import ok, refusal
from tests.harness.players import Account
from tests.harness.qr_codes import picture_of, scan

PATH = "/v1/me/qr-code"


@pytest.mark.parametrize("text", ["1", "https://example.org/#/me?key=p0.a_B-c", "~" * 300])
def test_a_scanner_reads_the_text_back(api, text):
    rows = ok(Account.make(api).send("POST", PATH, {"text": text}))["rows"]

    assert scan(picture_of(rows)) == text


@pytest.mark.parametrize("text", ["", "x" * 301, "é"])
def test_text_that_is_no_link_is_refused(api, text):
    assert refusal(Account.make(api).send("POST", PATH, {"text": text})) == (400, "malformed")


def test_only_a_player_may_ask(api):
    assert api.post(PATH, json={"text": "x"}).status_code == 401
