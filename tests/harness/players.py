"""Players, for tests."""

from tests.harness.client import HUMAN, Visitor, ok


class Account:
    """A player on one device."""

    def __init__(self, api, player_id, token):
        self.api, self.id, self.token = api, player_id, token

    @classmethod
    def make(cls, api, name="Ada", **more):
        made = ok(api.post("/v1/players", json={"name": name, **more}))
        return cls(api, made["player"]["id"], made["token"])

    def through(self, api):
        return Account(api, self.id, self.token)

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    @property
    def invited(self):
        """A seat that is kept for this player."""
        return {"kind": "human", "player": self.id}

    def send(self, method, path, body=None, key=None, headers=None, **params):
        headers = self.headers | ({"Idempotency-Key": key} if key else {}) | (headers or {})
        return self.api.request(method, path, json=body, headers=headers, params=params)

    def get(self, path, **params):
        return self.send("GET", path, **params)

    def device(self, **body):
        return Account(self.api, self.id, ok(self.send("POST", "/v1/me/tokens", body))["token"])

    def at(self, table):
        """This player's own token on a table's routes."""
        return Visitor(self.api, table.id, self.token)

    def open(self, game="masterpiece", seats=(HUMAN, HUMAN), **settings):
        """Make a table, and give a visitor with the host's token."""
        body = {"game": game, "seats": list(seats), **settings}
        made = ok(self.send("POST", "/v1/tables", body))
        return Visitor(self.api, made["table"]["id"], made["host_token"])

    def join(self, table, **body):
        """Take a seat, and give a visitor with the seat's token."""
        seated = ok(self.at(table).post("seats", body))
        return Visitor(self.api, table.id, seated["token"], seated["seat"])

    def tables(self, **params):
        return ok(self.get("/v1/me/tables", **params))["tables"]

    def table_ids(self, **params):
        return [row["table"]["id"] for row in self.tables(**params)]

    def turns(self, **params):
        return ok(self.get("/v1/me/turns", **params))["views"]


class BotAccount(Account):
    """An outside bot, moved by the test itself."""

    @classmethod
    def make(cls, api, name="Robot", **more):
        return super().make(api, name, **{"kind": "bot", "listed": True} | more)

    @property
    def seat(self):
        """A seat that this bot plays as AI."""
        return {"kind": "ai", "bot": self.id, "level": "easy"}

    def borrow(self, lender):
        return lender.send("PUT", "autopilot", {"level": "easy", "bot": self.id})
