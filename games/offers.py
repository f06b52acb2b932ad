"""Offers: the legal answers to a decision, in a form that needs no rules to use."""

from msgspec import Struct, structs
from msgspec import field as struct_field

from games.chance import Chance
from games.model import Command


class NumberRange(Struct, frozen=True, tag_field="kind", tag="number"):
    """`field` may be `min`, or more by whole steps, up to `max`."""

    field: str
    min: int
    max: int
    step: int


class PickList(Struct, frozen=True, tag_field="kind", tag="pick"):
    """`field` may be a list of `min` to `max` different members of `from` with all of `must`."""

    field: str
    pool: list[int | str] = struct_field(name="from")
    min: int
    max: int
    must: list[int | str]
    labels: list[str]  # What to call each member of `from`.


class Offer(Struct, frozen=True, omit_defaults=True):
    """A command that is legal as it stands. `vary` names the one field that may be changed."""

    label: str
    command: Command
    vary: NumberRange | PickList | None = None


def covers(offer: Offer, command: Command) -> bool:
    """Whether the command is the offer's own, or one of its variations."""
    vary = offer.vary
    if vary is None or type(command) is not type(offer.command):
        return command == offer.command
    value = getattr(command, vary.field)
    if structs.replace(offer.command, **{vary.field: value}) != command:
        return False
    if isinstance(vary, NumberRange):
        return value in range(vary.min, vary.max + 1, vary.step)
    chosen = set(value)
    return vary.min <= len(value) == len(chosen) <= vary.max and set(vary.must) <= chosen <= set(
        vary.pool
    )


def varied_label(offer: Offer, command: Command) -> str:
    vary = offer.vary
    if vary is None:
        return offer.label
    value = getattr(command, vary.field)
    if isinstance(vary, NumberRange):
        return f"{offer.label}: {value:,}"
    return f"{offer.label}: {', '.join(vary.labels[vary.pool.index(one)] for one in value)}"


def only_answer(offers: list[Offer]) -> Command | None:
    """The command, if the offers with their variations leave no choice."""
    if len(offers) != 1:
        return None
    vary = offers[0].vary
    if isinstance(vary, NumberRange):
        free = vary.min + vary.step <= vary.max
    elif isinstance(vary, PickList):
        fewest, most = max(vary.min, len(vary.must)), min(vary.max, len(vary.pool))
        # Two members can be put in two orders.
        free = fewest < most or most > 1 or (most > len(vary.must) and len(vary.pool) > 1)
    else:
        free = False
    return None if free else offers[0].command


def least_bid(offers: list[Offer], limit: int) -> Command:
    """The lowest number on offer if it is within the limit, and else the first offer: a pass."""
    for offer in offers:
        if isinstance(offer.vary, NumberRange) and offer.vary.min <= limit:
            return structs.replace(offer.command, **{offer.vary.field: offer.vary.min})
    return offers[0].command


def any_command(offers: list[Offer], chance: Chance) -> Command:
    """A random offer, randomly varied."""
    offer = offers[chance.below("offer", len(offers))] if len(offers) > 1 else offers[0]
    vary = offer.vary
    if vary is None:
        return offer.command
    if isinstance(vary, NumberRange):
        steps = chance.below("number", (vary.max - vary.min) // vary.step + 1)
        return structs.replace(offer.command, **{vary.field: vary.min + steps * vary.step})
    rng = chance.generator("pick")
    count = rng.randint(max(vary.min, len(vary.must)), min(vary.max, len(vary.pool)))
    free = [member for member in vary.pool if member not in vary.must]
    picked = vary.must + rng.sample(free, count - len(vary.must))
    rng.shuffle(picked)
    like = type(getattr(offer.command, vary.field))
    return structs.replace(offer.command, **{vary.field: like(picked)})
