"""A view as lines for an 80-column terminal."""

from collections.abc import Iterable, Iterator, Sequence
from textwrap import wrap

from msgspec.structs import astuple

from games.gallerist.pieces import (
    LOCATIONS,
    AcquiredWork,
    ArtistTile,
    GalleristBoard,
    HeldContract,
    Location,
    MarketCell,
    TicketCount,
    TrackStep,
    VisitorCount,
)
from games.gallerist.solo import SoloStanding
from games.gallerist.view import GalleristPlayer, GalleristView, GoalProgress
from games.gallerist.words import (
    BONUS,
    CONDITION,
    PLACE,
    VISITOR,
    artist_name,
    contract_name,
    counted,
    goal_text,
    listed,
    owner_name,
    tile_text,
)
from games.model import Seat

_WIDTH = 80
_ACTIONS: dict[Location, str] = {
    "sales_office": "sign, sell",
    "artists_colony": "discover, buy",
    "media_center": "promote, hire",
    "market": "tile, bid",
}


def _crowd(count: VisitorCount) -> str:
    return f"{count.investor}/{count.vip}/{count.collector}"


def _tickets(count: TicketCount) -> str:
    return f"{count.brown}/{count.pink}/{count.white}"


def _artist(artist: ArtistTile) -> str:
    name = f"{artist_name(artist.id)}, {artist.form}"
    rises = [(fame, value) for fame, value in enumerate(artist.values) if value > artist.value]
    note = f"worth {rises[0][1]} at fame {rises[0][0]}" if rises else "Celebrity"
    if artist.bonus:
        note = f"to discover: {BONUS[artist.bonus]}"
    figures = f"{artist.fame:>3}{artist.value:>6}{artist.promotion:>6}{artist.signatures:>5}"
    return f"  {name:<22}{figures} {note}".rstrip()


def _cell(cell: MarketCell, names: Sequence[str]) -> str:
    holds = tile_text(cell.tile) if cell.tile else BONUS[cell.bonus] if cell.bonus else ""
    if cell.assistant is not None:
        holds = f"taken by {owner_name(cell.assistant, names)}"
    return f"  {cell.form or f'bid {cell.price}':<10}{holds}"


def _step(step: TrackStep) -> str:
    return f"{step.cost} ({BONUS[step.bonus]})" if step.bonus else str(step.cost)


def _numbers(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _tracks(board: GalleristBoard) -> Iterator[str]:
    yield f"Influence as money, 1 an icon: {_numbers(board.money_icons)}"
    yield f"Influence as fame or a kicked-out action: {_numbers(board.fame_icons)}"
    yield f"Promotions cost influence: {', '.join(map(_step, board.promotions))}"


def _board(view: GalleristView, names: Sequence[str]) -> Iterator[str]:
    standing = {piece.location: piece for piece in view.pieces}
    tiles = {start.location: f" ({tile_text(start.tile)})" for start in view.starting_tiles}
    for location in LOCATIONS:
        piece = standing.get(location)
        who = f"{owner_name(piece.owner, names)}'s {piece.kind}" if piece else "free"
        if view.kicked and view.kicked.location == location:
            who += f"; {owner_name(view.kicked.owner, names)}'s {view.kicked.kind} is kicked out"
        yield f"  {PLACE[location]:<21}{_ACTIONS[location]:<15}{who}{tiles.get(location, '')}"
    yield f"Investors/VIPs/Collectors: plaza {_crowd(view.plaza)}, bag {_crowd(view.bag)}"
    yield (
        f"Brown/pink/white tickets: box office {_tickets(view.box_office)}, "
        f"discards {_tickets(view.discards)}"
    )
    yield "Artists                fame value promo sign"
    yield from map(_artist, view.artists)
    yield "Works for sale, at their artist's fame. A work's visitors go to the plaza"
    for stack in view.stacks:
        face = "none"
        if work := stack.top:
            face = f"fame +{work.fame}, {listed(BONUS[ticket] for ticket in work.tickets)}"
            if stack.visitors:
                face += f"; with {listed(VISITOR[visitor] for visitor in stack.visitors)}"
            face += f"; {stack.covered} more"
        yield f"  {stack.form:<10}{face}"
    yield f"Contracts: {'; '.join(contract_name(pile[0]) for pile in view.contract_piles if pile)}"
    yield f"Renowned works: {listed(f'{work.form} ({work.value})' for work in view.easels)}"
    for column in view.board.columns:
        needs = " + ".join("/".join(group) for group in column.needs)
        pays = f"+{column.influence} influence, majority {'/'.join(map(str, column.majority))}"
        yield f"Market column {column.number}: {pays}, lobby: {needs}"
        yield from (_cell(cell, names) for cell in view.market if cell.column == column.number)


def _work(work: AcquiredWork) -> str:
    name = f"{work.form} by {artist_name(work.artist)}" if work.artist else f"renowned {work.form}"
    return f"{name} ({work.value}{', Masterpiece' if work.masterpiece else ''})"


def _contract(held: HeldContract | None) -> str:
    if held is None:
        return "empty"
    used = ", used" if held.assistant else ""
    return f"{'flipped' if held.back else held.card.form} ({BONUS[held.bonus]}{used})"


def _goals(progress: GoalProgress) -> str:
    goals = zip(progress.card.goals, progress.missing, strict=True)
    return "; ".join(f"{goal_text(goal)}{'' if short else ' (met)'}" for goal, short in goals)


def _prospects(player: GalleristPlayer, board: GalleristBoard) -> Iterator[str]:
    """What the reader's own board would tell them."""
    yield (
        f"  Can pay {player.means}; a bonus pays {player.money_income} money or "
        f"{player.influence_income} influence; Collector limit {player.collector_limit}"
    )
    yield f"  Open market columns: {_numbers(player.open_columns) or 'none'}"
    if player.queue:
        yield f"  Next to hire: {', '.join(map(_step, board.hiring[-player.queue :][:3]))}"
    slots = zip(board.reputation_slots, player.tiles, strict=True)
    if free := [BONUS[bonus] for bonus, tile in slots if tile is None]:
        yield f"  Free tile slots: {', '.join(free)}"


def _player(player: GalleristPlayer, name: str) -> Iterator[str]:
    yield (
        f"{name}: {player.money} money, "
        f"{player.influence} influence (pays {player.influence_payout} at the end)"
    )
    yield (
        f"  Lobby {_crowd(player.lobby)}, gallery {_crowd(player.gallery)}, "
        f"tickets {_tickets(player.tickets)}, assistants {player.office} (+{player.queue} to hire)"
    )
    if player.commission:
        yield f"  Commission: {artist_name(player.commission)}, for {player.commission_price}"
    for title, works in (("Exhibits", player.exhibited), ("Sold", player.sold)):
        if works:
            yield f"  {title}: {', '.join(map(_work, works))}"
    if any(player.contracts):
        yield f"  Contracts: {', '.join(map(_contract, player.contracts))}"
    yield from (f"  Tile: {tile_text(tile)}" for tile in player.tiles if tile)
    if player.starting_tile:
        yield f"  Waiting tile: {tile_text(player.starting_tile)}"
    for title, progress in (("Curator", player.curator), ("Dealer", player.dealer)):
        if progress:
            yield f"  {title}: {_goals(progress)}"


def _ranks(solo: SoloStanding) -> Iterator[str]:
    def row(name: str, figures: Iterable[object], note: str = "") -> str:
        columns = zip(figures, (6, 17, 12, 7), strict=True)
        return f"{name:<19}{''.join(f'{one:>{width}}' for one, width in columns)}  {note}"

    yield row("Solo ranks", ("tiles", "Celebrity works", "from cards", "score"))
    for rank in solo.ranks:
        yield row(f"  {rank.name}", astuple(rank.needs), "" if any(astuple(rank.short)) else "met")
    yield row("  Reached", astuple(solo.reached), "" if solo.rank else "no rank")


def depict(view: GalleristView, names: Sequence[str], seat: Seat | None) -> list[str]:
    heading = f"Round {view.round}" if view.round else "Choosing where to start"
    if view.final_round:
        heading += f" of {view.final_round}"
    if view.end_conditions:
        heading += f": {listed(CONDITION[condition] for condition in view.end_conditions)}"
    order = f"Order of play: {', '.join(owner_name(owner, names) for owner in view.order)}"
    lines = [heading, order, *_board(view, names), *_tracks(view.board)]
    for player in view.players:
        lines += _player(player, names[player.seat] + (" (you)" if player.seat == seat else ""))
        if player.seat == seat and view.phase != "over":
            lines += _prospects(player, view.board)
    if view.dummy:
        lines.append(f"Lacerda: {counted(view.dummy.reserve, 'assistant')} in reserve")
    if view.solo:
        lines += _ranks(view.solo)
    return [part for line in lines for part in wrap(line, _WIDTH, subsequent_indent=" " * 6)]
