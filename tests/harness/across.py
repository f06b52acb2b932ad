"""Reading across tables: the feed, its stream and the records."""

import json

from tests.harness.client import ok

KEY = "an-operator-key"
OPERATOR = {"Authorization": f"Bearer {KEY}"}


def present(api):
    return ok(api.get("/v1/feed"))["next"]


def pages(api, after, headers=None, **params):
    """Until it has caught up."""
    while True:
        page = ok(api.get("/v1/feed", params={"after": after, **params}, headers=headers))
        if page["next"] == after:
            assert page["items"] == []
            return
        yield page
        after = page["next"]


def items(api, after, headers=None, **params):
    return [item for page in pages(api, after, headers, **params) for item in page["items"]]


def blocks(reply):
    """A stream's blocks that have an `id`, each with its item or None."""
    fields = {}
    for line in reply.iter_lines():
        name, _, value = line.partition(": ")
        if line:
            fields[name] = value
        elif "id" in fields:
            assert fields.get("event") == ("item" if "data" in fields else None)
            yield fields["id"], json.loads(fields.get("data", "null"))
            fields = {}


def records(api, headers=None, **params):
    reply = api.get("/v1/records", params=params, headers=headers)
    assert reply.status_code == 200, reply.text
    assert reply.headers["content-type"] == "application/x-ndjson"
    return [json.loads(line) for line in reply.content.splitlines()]
