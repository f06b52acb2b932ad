"""A turn at the terminal, built on previews so that its steps can be taken back."""

from collections.abc import Callable
from typing import Any, TypeAlias

import click

from games.registry import GAMES
from service.cli.choosing import CONFIRM, UNDO, Instead, choose
from service.cli.client import Client, Refusal
from service.cli.terminal import say

Json: TypeAlias = dict[str, Any]


class DraftTurn:
    def __init__(self, client: Client, table: str, view: Json, *, confirming: bool) -> None:
        self._client, self._table, self._confirming = client, table, confirming
        self._decision: str = view["decision"]["id"]
        self._commands: list[Json] = []
        self._views = [view]  # Before each command, and after the last.

    def play(self, show: Callable[[Json], None]) -> Json:
        """Ask for steps until they are sent. Gives the table's view after them."""
        while True:
            view = self._views[-1]
            show(view)
            try:
                words = GAMES[view["game"]].amount
                command = choose(view["decision"], self._hint, words, drafting=bool(self._commands))
            except Instead as instead:
                if instead.word == CONFIRM:
                    return self._send(self._decision, self._commands)
                del self._commands[-1], self._views[-1]
                say("Your last step is taken back.")
                continue
            if after := self._take(view, command):
                return after

    def _take(self, view: Json, command: Json) -> Json | None:
        """Gives the table's view if the draft was sent."""
        chain = [*self._commands, command]
        if view["decision"]["deadline"]:  # There is no time to think twice.
            return self._send(self._decision, chain)
        try:
            preview = self._preview(chain)
        except Refusal as refusal:
            if refusal.code == "chain_too_long":
                view = self._send(self._decision, self._commands)
                return self._send(view["decision"]["id"], [command])
            if refusal.code == "not_found":  # An older service, with no previews.
                return self._send(self._decision, chain)
            raise
        following = preview["view"]["decision"]
        goes_on = following and not following["deadline"] and not preview["blind"]
        offers = view["decision"]["offers"]
        # A lone offer is no slip, and a value has been asked for twice already.
        may_slip = len(offers) > 1 and not any("vary" in offer for offer in offers)
        if not (goes_on or (self._confirming and may_slip)):
            return self._send(self._decision, chain)
        for event in preview["events"]:
            if event["version"] > view["version"]:
                say(f"  (draft) {event['text']}")
        if goes_on:
            self._commands = chain
            self._views.append(preview["view"])
            return None
        return self._send(self._decision, chain) if _confirmed(blind=preview["blind"]) else None

    def _preview(self, commands: list[Json], **more: bool) -> Any:
        trial = {"decision": self._decision, "commands": commands, **more}
        return self._client.send("POST", f"{self._table}/previews", trial)

    def _hint(self) -> str:
        if self._commands:
            return str(self._preview(self._commands, hint=True)["hint"]["label"])
        return str(self._client.send("GET", f"{self._table}/hint")["label"])

    def _send(self, decision: str, commands: list[Json]) -> Json:
        first, *rest = commands
        move = {"decision": decision, "command": first} | ({"then": rest} if rest else {})
        return dict(self._client.send("POST", f"{self._table}/commands", move)["view"])


def _confirmed(*, blind: bool) -> bool:
    if blind:
        say("This step draws or reveals something, so it cannot be taken back once confirmed.")
    prompt, words = f"Confirm ({CONFIRM}), or undo ({UNDO})", click.Choice([CONFIRM, UNDO], False)
    return bool(click.prompt(prompt, default=CONFIRM, type=words, show_choices=False) == CONFIRM)
