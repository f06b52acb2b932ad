"""Previews and chains, for tests."""

from tests.harness.client import ok

STAND_INS = {"time", "at", "deadline", "head"}


def preview(player, decision, commands, **more):
    return player.post("previews", {"decision": decision["id"], "commands": commands}, **more)


def send_chain(player, decision, commands, **more):
    body = {"decision": decision["id"], "command": commands[0], "then": commands[1:]}
    return player.post("commands", body, **more)


def chain_of(player, decision, choose=lambda offers: offers[0], most=12):
    """Offers, one after another, for as long as previews let the chain go on."""
    commands, asked = [], decision
    while asked and len(commands) < most:
        commands.append(choose(asked["offers"])["command"])
        shown = ok(preview(player, decision, commands))
        asked = not shown["blind"] and shown["view"]["decision"]
    return commands


def timeless(value):
    """Without the times and ids for which a preview has stand-ins."""
    if isinstance(value, list):
        return [timeless(item) for item in value]
    if not isinstance(value, dict):
        return value
    dropped = STAND_INS | ({"id"} if "offers" in value else set())
    return {name: timeless(part) for name, part in value.items() if name not in dropped}
