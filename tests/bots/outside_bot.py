"""A bot in a process of its own, which knows only the API. SIGUSR1 corrupts it."""

import os
import signal
import time
from itertools import cycle

import httpx

ILLEGAL = {"type": "bid", "amount": -1}


def main():
    headers = {"Authorization": f"Bearer {os.environ['PROVENANCE_BOT_TOKEN']}"}
    api = httpx.Client(
        base_url=os.environ["PROVENANCE_BOT_URL"], headers=headers, timeout=60, trust_env=False
    )
    corrupt, nonsense = [], cycle([ILLEGAL, {"type": "cheat"}, "\0"])
    signal.signal(signal.SIGUSR1, lambda *_: corrupt.append(True))
    while True:
        for view in api.get("/v1/me/turns?wait=30").raise_for_status().json()["views"]:
            decision = view["decision"]
            command = next(nonsense) if corrupt else decision["offers"][0]["command"]
            body = {"decision": decision["id"], "command": command}
            reply = api.post(f"/v1/tables/{view['table']}/commands", json=body)
            print(reply.status_code, reply.json().get("code"), flush=True)
            time.sleep(0 if reply.is_success else 0.1)


if __name__ == "__main__":
    main()
