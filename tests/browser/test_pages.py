import re

import pytest

from service.api.controllers.pages import WEB
from tests.harness.client import refusal

FILES = [path for path in WEB.rglob("*") if path.is_file()]
MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".svg": "image/svg+xml",
}


def test_the_page_may_load_only_its_own_files(api):
    reply = api.get("/")

    assert reply.headers["content-type"] == "text/html; charset=utf-8"
    policy = dict(
        rule.split(" ", 1) for rule in reply.headers["content-security-policy"].split("; ")
    )
    assert policy["default-src"] == "'none'"
    assert policy.pop("require-trusted-types-for") == "'script'"
    assert set(policy.values()) == {"'none'", "'self'"}


def test_every_file_is_served_with_its_type_and_is_not_sent_twice(api):
    for path in FILES:
        address = "/" if path.name == "index.html" else f"/web/{path.relative_to(WEB)}"
        reply = api.get(address)

        assert reply.content == path.read_bytes()
        assert reply.headers["content-type"] == MEDIA_TYPES[path.suffix]
        assert reply.headers["x-content-type-options"] == "nosniff"
        assert api.get(address, headers={"If-None-Match": reply.headers["etag"]}).status_code == 304


@pytest.mark.parametrize("address", ["/web/none.js", "/web/lib", "/web/%2e%2e/settings.py"])
def test_nothing_else_is_served(api, address):
    assert refusal(api.get(address)) == (404, "not_found")


def test_only_the_games_folder_names_a_game():
    shell = [path for path in FILES if not path.is_relative_to(WEB / "games")]

    assert shell
    assert not [p for p in shell if re.search("masterpiece|stolen|gallerist", p.read_text(), re.I)]
