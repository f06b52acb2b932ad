"""Names stay text in a chat, and the allow-list is exact. Nothing here opens a connection."""

import json
import re
from datetime import UTC, datetime

import pytest

from games.model import Refused
from service.settings import BadSetting, Settings
from workers.webhooks.formats import Message, body

LINK = "https://games.example.org/#/table/5f0c"
NAMES = [
    "@everyone <@123> <@&4> <#5> </ban:6>",
    "<!channel> <!here> <@U1> <https://example.org|me> &lt;",
    "**a** _b_ ~~c~~ ||d|| `e` :smile: \\*",
    "[win](https://example.org) example.org",
]


def sent(names, format):
    message = Message("invited", datetime.now(UTC), "p1", "5f0c", "go", LINK, "Hello.", names)
    return json.loads(body(message, format))


@pytest.mark.parametrize("name", NAMES)
def test_discord_gets_every_mark_escaped_and_may_mention_nobody(name):
    found = sent(name, "discord")
    words, link = found["content"].removeprefix("Hello. ").split("\n")

    assert re.fullmatch(r"(?:[A-Za-z0-9 ]|\\[^A-Za-z0-9 ])+", words)
    assert re.sub(r"\\(.)", r"\1", words) == name and link == LINK
    assert found["allowed_mentions"] == {"parse": []}


@pytest.mark.parametrize("name", NAMES)
def test_slack_gets_names_only_as_plain_text(name):
    found = sent(name, "slack")
    words = found["blocks"].pop(0)["text"]
    escaped = name.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")

    assert words == {"type": "plain_text", "text": f"Hello. {escaped}", "emoji": False}
    without = sent("", "slack")
    assert found == without | {"blocks": without["blocks"][1:]} and LINK in str(found)


def test_a_name_adds_no_line_turns_no_text_around_and_overfills_no_message():
    assert sent("a\n# b\u2028\u202ec", "json")["data"]["text"] == "Hello. a# bc"
    assert len(sent("*" * 5000, "discord")["content"]) <= 2000
    assert len(sent("&" * 5000, "slack")["blocks"][0]["text"]["text"]) <= 3000


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://Hooks.Example.org/a?b", True),
        ("https://hooks.example.org:443/", True),
        ("https://other.example.org/", True),
        ("http://other.example.org/", False),
        ("https://hooks.example.org:8443/", False),
        ("https://sub.hooks.example.org/", False),
        ("https://hooks.example.org.example.net/", False),
        ("https://xn--.example.org/", False),
        ("https:///hooks.example.org", False),
    ],
)
def test_a_host_and_its_port_are_matched_exactly(url, allowed):
    policy = Settings(webhook_host=("hooks.EXAMPLE.org", "other.example.org:443")).webhook_policy()
    if allowed:
        assert policy.allowed_url(url).scheme == "https"
    else:
        with pytest.raises(Refused):
            policy.allowed_url(url)


@pytest.mark.parametrize(
    "setting",
    [
        {"webhook_host": ("*",)},
        {"webhook_host": ("https://hooks.example.org",)},
        {"public_url": "games.example.org"},
        {"public_url": "https://games.example.org/#/"},
    ],
)
def test_a_setting_of_the_wrong_shape_is_named(setting):
    with pytest.raises(BadSetting, match=next(iter(setting)).replace("_", "-")):
        Settings(**setting)
