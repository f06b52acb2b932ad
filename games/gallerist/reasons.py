"""Why the normal level chose an answer: the weightiest of the things that it put a price on."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from games.gallerist import commands as cmd
from games.gallerist import reputation, scoring
from games.gallerist.artists_colony import price
from games.gallerist.bot import normal
from games.gallerist.bot.appraisal import Appraisal, unmatched
from games.gallerist.bot.tastes import ALONE, WITH_RIVALS
from games.gallerist.dispatch import Table
from games.gallerist.gifts import gift
from games.gallerist.labels import label
from games.gallerist.market import column_of
from games.gallerist.media_center import next_hires
from games.gallerist.pieces import COLOUR_OF, Bonus, Form, MarketCell, Visitor
from games.gallerist.sales_office import exhibit
from games.gallerist.sample import restore
from games.gallerist.turn import ACTIONS
from games.gallerist.view import GalleristView
from games.gallerist.words import BONUS, WORK, artist_name, listed
from games.game import Sight
from games.model import Cast, Command, Event

_WHY: Table[Callable[[Appraisal, Any], str]] = Table()
_MOST_MERITS: Final = 2
_SLIGHT: Final = 0.25  # A merit worth less money than this is not worth a word.
_USE_OF: Final[dict[Visitor, str]] = {
    "investor": "an Investor in your gallery adds 2 to every money bonus",
    "vip": "a VIP in your gallery adds 2 to every influence bonus",
    "collector": "a Collector in your gallery adds to money, influence and fame",
}

Merits = dict[str, float]


def reason(sight: Sight[GalleristView], feed: Sequence[Event], command: Command, cast: Cast) -> str:
    state = restore(sight.state)
    words = _WHY[type(command)](Appraisal(state, ALONE if state.dummy else WITH_RIVALS), command)
    return f"{words[0].upper()}{words[1:]}."


def _weightiest(merits: Merits) -> str:
    ranked = sorted(merits, key=merits.__getitem__, reverse=True)[:_MOST_MERITS]
    told = [words for words in ranked if merits[words] > _SLIGHT]
    return ", and ".join(told) or "it gains little, but the other answers gain no more"


def _gives(judge: Appraisal, bonus: Bonus | None) -> Merits:
    return {f"it gives {gift(judge.state, bonus)}": judge.bonus(bonus)} if bonus else {}


def _forms(judge: Appraisal) -> tuple[list[Form], list[Form]]:
    return [work.form for work in judge.me.exhibited], [work.form for work in judge.me.sold]


def _goals(judge: Appraisal, exhibited: list[Form], sold: list[Form]) -> float:
    return judge.goals(exhibited, sold) - judge.goals(*_forms(judge))


_WHY[cmd.SkipAction] = lambda *_: "no action here looks worth its cost"
_WHY[cmd.FinishTurn] = lambda *_: "no executive action looks worth what it would use up"
_WHY[cmd.DeclineKickOut] = lambda *_: "no action looks worth the influence or pieces that it takes"
_WHY[cmd.KeepTickets] = lambda *_: "no further step looks worth a ticket"
_WHY[cmd.ChooseStart] = lambda *_: "of the tiles left, this one looks likely to pay you most"
_WHY[cmd.FlipContract] = lambda *_: "with your gallery's visitors, the other bonus is worth no more"
_WHY[cmd.PlaceTile] = lambda *_: "no other free slot's bonus is worth more to you just now"
_WHY[cmd.DismissVisitor] = lambda _, command: f"this one does least for your {command.origin}"


@_WHY.on(cmd.VisitLocation)
def _visit(judge: Appraisal, command: cmd.VisitLocation) -> str:
    state = judge.state
    actions = ACTIONS[command.location](state, judge.me.influence)
    worths = normal.weigh(state, actions) if actions else []
    if max(worths, default=0) <= 0:
        words = "you must move, and no other location promises more"
    else:
        best = actions[worths.index(max(worths))]
        deed = label(state, best).split(":")[0].split(" (")[0].split(", ")[0]
        words = f"there you could {deed[0].lower()}{deed[1:]}: {_WHY[type(best)](judge, best)}"
    if command.leave:
        words += ". An assistant left behind earns an action if it is kicked out"
    return words


@_WHY.on(cmd.DiscoverArtist)
def _discover(judge: Appraisal, command: cmd.DiscoverArtist) -> str:
    artist, tastes = judge.state.artists[command.artist], judge.tastes
    assert artist.bonus
    merits = {f"the bonus is {BONUS[artist.bonus]}": judge.bonus(artist.bonus)}
    if judge.state.stacks[artist.form].top:
        exhibited, sold = _forms(judge)
        goals = _goals(judge, [*exhibited, artist.form], sold)
        merits[f"your cards want a {WORK[artist.form]}"] = judge.soon * goals / 3
        commission = tastes.commission - tastes.cheap_artist * artist.fame
        merits[f"the commission holds the price at {artist.fame}"] = judge.soon * commission
    return _weightiest(merits)


@_WHY.on(cmd.BuyWork)
def _buy(judge: Appraisal, command: cmd.BuyWork) -> str:
    artist, tastes = judge.state.artists[command.artist], judge.tastes
    work, cost = judge.state.stacks[artist.form].top, price(judge.me, artist)
    assert work
    exhibited, sold = _forms(judge)
    tiles = judge.tile_rate("acquired", "exhibited", artist.form)
    new_form = artist.form not in exhibited + sold
    return _weightiest(
        {
            f"it is worth {artist.value} already": artist.value - cost,
            "its tickets bring visitors": sum(map(judge.bonus, work.tickets)),
            "it counts towards your cards": _goals(judge, [*exhibited, artist.form], sold),
            "more fame raises its value": judge.fame_with_boost(artist, work.fame, new_works=1),
            "your reputation tiles pay for it": tiles,
            "a new form opens a row of the market": new_form * tastes.new_form * judge.soon,
            "it helps to free your starting tile": (
                bool(judge.me.starting_tile) * tastes.release * (len(exhibited) + 1) / 3
            ),
        }
    )


@_WHY.on(cmd.SignContract)
def _sign(judge: Appraisal, command: cmd.SignContract) -> str:
    state, tastes = judge.state, judge.tastes
    card, old = state.piles[command.pile][0], judge.me.contracts[command.slot]
    bonus = tastes.contract_bonus * judge.bonus(card.bonus)
    merits = {f"an assistant on it earns {BONUS[card.bonus]}": bonus}
    if card.form in unmatched(judge.me):
        exhibited, sold = _forms(judge)
        match = tastes.contract_match + _goals(judge, exhibited, [*sold, card.form]) / 2
        merits[f"it lets you sell your {WORK[card.form]}"] = match * judge.soon
    if old is None:
        merits["an empty slot pays a ticket"] = judge.bonus(
            state.board.contract_slots[command.slot]
        )
    elif old.assistant:
        merits["it frees an assistant"] = judge.assistant(judge.me.office)
    return _weightiest(merits)


@_WHY.on(cmd.RefreshContracts)
def _refresh(judge: Appraisal, command: cmd.RefreshContracts) -> str:
    if wanted := dict.fromkeys(unmatched(judge.me)):
        return f"a new deal may bring a better contract for your {listed(WORK[f] for f in wanted)}"
    return "no contract on show is worth more than the ticket that any would bring"


@_WHY.on(cmd.SellWork)
def _sell(judge: Appraisal, command: cmd.SellWork) -> str:
    me, tastes = judge.me, judge.tastes
    work, (exhibited, sold) = exhibit(me, command.work), _forms(judge)
    full = len(exhibited) >= judge.state.board.exhibit_spaces
    exhibited.remove(work.form)
    back = max(judge.bonus("money"), judge.bonus("influence"))
    return _weightiest(
        {
            "you are short of cash": judge.money(work.value) - work.value,
            "it counts towards your Dealer card": _goals(judge, exhibited, [*sold, work.form]),
            "it makes room in your gallery": full * tastes.room * judge.soon,
            "a sale lets in one more Collector": tastes.sale * judge.soon,
            "your tiles pay for sales": judge.tile_rate("sold") - judge.tile_rate("exhibited"),
            "the flipped contract offers a new bonus": tastes.contract_bonus * back,
        }
    )


def _fame(judge: Appraisal, artist_id: str, base: int) -> Merits:
    artist = judge.state.artists[artist_id]
    owned = any(work.artist == artist_id for work in judge.me.exhibited)
    words = f"fame raises the value of your work by {artist_name(artist_id)}"
    if not owned and judge.me.commission == artist_id:
        words = "fame raises the value of the work that you have commissioned"
    elif not owned:
        words = f"making a Celebrity pays {judge.state.board.celebrity_money}"
    return {words: judge.fame_with_boost(artist, base)}


@_WHY.on(cmd.PromoteArtist)
def _promote(judge: Appraisal, command: cmd.PromoteArtist) -> str:
    level = judge.state.board.promotions[judge.state.artists[command.artist].promotion]
    return _weightiest(_gives(judge, level.bonus) | _fame(judge, command.artist, 1))


@_WHY.on(cmd.FavourArtist)
def _favour(judge: Appraisal, command: cmd.FavourArtist) -> str:
    return _weightiest(_fame(judge, command.artist, 0))


@_WHY.on(cmd.BoostFame)
def _boost(judge: Appraisal, command: cmd.BoostFame) -> str:
    if command.steps:
        return "what the extra fame adds is worth more to you than the influence"
    return "more fame would add less for you than the influence is worth"


@_WHY.on(cmd.HireAssistants)
def _hire(judge: Appraisal, command: cmd.HireAssistants) -> str:
    hires = next_hires(judge.state, judge.me, command.count)
    return _weightiest(
        {
            "the market and contracts need assistants": judge.assistant(judge.me.office),
            "hiring brings a bonus": sum([judge.bonus(step.bonus) for step in hires]),
            "your tile pays for assistants": command.count * judge.tile_rate("assistant"),
        }
    )


def _majority(judge: Appraisal, cell: MarketCell) -> Merits:
    state, seat, column = judge.state, judge.me.seat, column_of(judge.state, cell)
    owners = [other.assistant for other in state.market.values() if other.column == cell.column]
    rivals, mine = [owners.count(o) for o in state.order if o != seat], owners.count(seat)
    gain = scoring.majority_share(column, mine + 1, rivals)
    gain -= scoring.majority_share(column, mine, rivals)
    sure = 1 - (1 - judge.tastes.majority) * judge.soon
    return {
        f"it adds {gain} to your majority in column {cell.column}": gain * sure,
        f"the column gives {column.influence} influence": judge.influence(column.influence),
    }


@_WHY.on(cmd.TakeReputation)
def _reputation(judge: Appraisal, command: cmd.TakeReputation) -> str:
    state, cell = judge.state, judge.state.market[command.cell]
    assert cell.tile
    count = reputation.units(state, judge.me, cell.tile) + (cell.tile.unit == "tile")
    pays = f"would pay {count * cell.tile.money} already" if count else "should pay by the end"
    slots = zip(state.board.reputation_slots, judge.me.tiles, strict=True)
    slot = max([judge.bonus(bonus) for bonus, tile in slots if tile is None])
    merits = {f"the tile {pays}": judge.tile(cell.tile), "its slot pays a bonus": slot}
    return _weightiest(merits | _majority(judge, cell))


@_WHY.on(cmd.BidAtMarket)
def _bid(judge: Appraisal, command: cmd.BidAtMarket) -> str:
    state, cell = judge.state, judge.state.market[command.cell]
    merits = _gives(judge, cell.bonus) | _majority(judge, cell)
    offers = dict.fromkeys(state.order, 0) | dict(scoring.bidders(state))
    mine = offers.pop(judge.me.seat)
    if mine <= sorted(offers.values())[-len(state.easels)] < mine + cell.price:
        prize = max(scoring.renowned_value(state, work.form) for work in state.easels)
        merits["it puts you in line for a renowned work"] = prize * judge.tastes.auction
    merits["your tile pays for bids"] = judge.tile_rate("bid")
    return _weightiest(merits)


@_WHY.on(cmd.UseTicket)
def _use_ticket(judge: Appraisal, command: cmd.UseTicket) -> str:
    if command.to == "gallery":
        return _USE_OF[command.visitor]
    lobby = judge.me.lobby
    opens = judge.access(lobby | {command.visitor: lobby[command.visitor] + 1}) > judge.access(
        lobby
    )
    if opens:
        return "in your lobby, this visitor opens a column of the market"
    return f"it is a step on the way: {_USE_OF[command.visitor]}"


@_WHY.on(cmd.UseContract)
def _use_contract(judge: Appraisal, command: cmd.UseContract) -> str:
    held = judge.me.contracts[command.slot]
    assert held
    return f"the bonus, {gift(judge.state, held.bonus)}, is worth tying up an assistant"


@_WHY.on(cmd.PayPrice)
def _pay(judge: Appraisal, command: cmd.PayPrice) -> str:
    if not command.steps:
        return "your influence is worth more than the cash that it would save"
    if command.steps == judge.state.pending[0].amount - judge.me.money:
        return "your cash falls short, and this spends the least influence"
    return "the cash that this saves is worth more to you than the influence"


@_WHY.on(cmd.TakeTicket)
def _take_ticket(judge: Appraisal, command: cmd.TakeTicket) -> str:
    me, visitor = judge.me, next(v for v, colour in COLOUR_OF.items() if colour == command.colour)
    if me.lobby[visitor] + 2 * judge.state.plaza[visitor] > me.tickets[command.colour]:
        return f"it has someone to move, and {_USE_OF[visitor]}"
    return f"you cannot use it yet, but {_USE_OF[visitor]}"


@_WHY.on(cmd.InviteVisitor)
def _invite(judge: Appraisal, command: cmd.InviteVisitor) -> str:
    tiles = judge.tile_rate(command.visitor, "visitor")
    use = judge.visitor(command.visitor) - tiles
    return _weightiest({_USE_OF[command.visitor]: use, "your tiles pay for this visitor": tiles})


@_WHY.on(cmd.SendAssistant)
def _send(judge: Appraisal, command: cmd.SendAssistant) -> str:
    if command.source == "office":
        return "it frees a desk, and one who stays on a location may yet earn an action"
    return "your office is empty, and any of these will do"


@_WHY.on(cmd.TakeRenownedWork)
def _renowned(judge: Appraisal, command: cmd.TakeRenownedWork) -> str:
    return "counting its value and your two cards, no other choice pays more"
