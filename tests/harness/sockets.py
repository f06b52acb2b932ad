"""A table's WebSocket, for tests."""

import json
from urllib.parse import urlencode

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.harness.client import new_key
from tests.spec.validating import check


def connected(visitor, query=None, headers=None, **more):
    base = str(visitor.api.base_url).replace("http", "ws", 1).rstrip("/")
    url = f"{base}/v1/tables/{visitor.id}/socket?{urlencode(query or {})}"
    bearer = {"Authorization": f"Bearer {visitor.token}"} if visitor.token else {}
    headers = bearer | (headers or {})
    return connect(url, additional_headers=headers, proxy=None, open_timeout=60, **more)


def heard(socket):
    """The next message that is no heartbeat. It must be as the spec says."""
    while not (message := json.loads(socket.recv(60))):
        pass
    check("SocketMessage", message)
    return message


def closing_code(socket):
    """Nothing more may come first."""
    with pytest.raises(ConnectionClosed) as closed:
        heard(socket)
    return closed.value.rcvd.code


def refused(socket):
    """The status and code of the problem with which it was closed."""
    problem = heard(socket)["problem"]
    assert closing_code(socket) == 4000 + problem["status"]
    return problem["status"], problem["code"]


def send_move(socket, decision, key=None, **more):
    """With the first offer. Gives its key."""
    key = key or new_key()
    move = {"key": key, "decision": decision["id"], "command": decision["offers"][0]["command"]}
    socket.send(json.dumps(move | more))
    return key
