"""A seat's score by items: as if the game were scored now, and at the end as it was."""

from collections.abc import Iterator, Sequence
from copy import copy

from games.explanations import ScoreItem, ScoreLine, Scoresheet, score_line, scoresheet_of
from games.gallerist import reputation
from games.gallerist.pieces import AcquiredWork, CashBook, GoalCard
from games.gallerist.scoring import bidders, majority_share, missing
from games.gallerist.state import Player, State
from games.gallerist.words import WORK, artist_name, counted, listed, ordinal, owner_name, tile_text
from games.model import Cast, Seat

_TILES = "Reputation tiles"
_IN_HAND = "Money gained and spent in play. What influence paid is not counted."


def _cash(book: CashBook) -> list[ScoreItem]:
    entries = (
        ("Starting money", book.start, None),
        ("Works sold", book.sales, None),
        ("Money bonuses", book.bonuses, "they grow with a gallery's Investors and Collectors"),
        ("Celebrities made", book.celebrities, None),
        ("Intermediate scoring", book.intermediate, None),
        ("Works bought", -book.works, None),
        ("Assistants hired", -book.hiring, None),
        ("Bids at the market", -book.bids, None),
    )
    return [ScoreItem(name, money, note) for name, money, note in entries if money]


def _majorities(state: State, seat: Seat, names: Sequence[str]) -> Iterator[ScoreItem]:
    for column in state.board.columns:
        owners = [cell.assistant for cell in state.market.values() if cell.column == column.number]
        if not (mine := owners.count(seat)):
            continue
        rivals = {owner: owners.count(owner) for owner in state.order if owner != seat}
        ahead = sum([count > mine for count in rivals.values()])
        note = f"{counted(mine, 'assistant')}, {ordinal(ahead + 1)} place"
        if tied := [owner_name(owner, names) for owner, count in rivals.items() if count == mine]:
            prizes = (*column.majority, 0)[ahead : ahead + len(tied) + 1]
            note += (
                f" tied with {listed(tied)}: the places' prizes are shared, "
                f"({' + '.join(map(str, prizes))}) ÷ {len(prizes)}, rounded down"
            )
        share = majority_share(column, mine, list(rivals.values()))
        yield ScoreItem(f"Column {column.number}", share, note)


def _tiles(state: State, player: Player, influence: int) -> Iterator[ScoreItem]:
    """`influence` includes what the tiles give. They are paid before renowned works arrive."""
    then = copy(player)
    then.influence = influence
    then.exhibited = tuple([work for work in player.exhibited if work.artist])
    then.sold = tuple([work for work in player.sold if work.artist])
    for tile in filter(None, player.tiles):
        count = reputation.units(state, then, tile)
        note = f"{count} × {tile.money}"
        if count and tile.influence:
            note += f", and {count * tile.influence} influence"
        yield ScoreItem(tile_text(tile), count * tile.money, note)
    if tile_waiting := player.starting_tile:
        note = f"a starting tile counts only once {state.board.exhibit_spaces} works are exhibited"
        yield ScoreItem(tile_text(tile_waiting), 0, note)


def _exhibit(state: State, work: AcquiredWork) -> ScoreItem:
    if work.artist is None:
        note = f"worth {work.value}, which counts under Renowned works"
        return ScoreItem(f"Renowned {WORK[work.form]}", 0, note)
    name = f"{WORK[work.form].capitalize()} by {artist_name(work.artist)}"
    note = "a Masterpiece" if work.masterpiece else f"fame {state.artists[work.artist].fame}"
    return ScoreItem(name, work.value, note)


def _renowned(state: State, player: Player) -> ScoreLine:
    items = [
        ScoreItem(f"Renowned {WORK[work.form]}", work.value, use)
        for use, works in (("exhibited", player.exhibited), ("counted as sold", player.sold))
        for work in works
        if work.artist is None
    ]
    note = "No bid at the market, so no work."
    for place, (owner, total) in enumerate(bidders(state), 1):
        if owner == player.seat:
            note = f"Bids of {total} in all, in {ordinal(place)} place."
            if not items:
                note += " No work was left." if state.result else " Not counted until the auction."
    return score_line("Renowned works", items, note)


def _goals(card: GoalCard | None, works: tuple[AcquiredWork, ...]) -> Iterator[ScoreItem]:
    forms = [work.form for work in works]
    for goal in card.goals if card else ():
        short = missing(goal, forms)
        note = f"{counted(short, 'work')} short of its {goal.money}" if short else "met"
        yield ScoreItem(" + ".join(goal.works).capitalize(), 0 if short else goal.money, note)


def _lines(state: State, player: Player, names: Sequence[str]) -> list[ScoreLine]:
    paid = {line.name: line.money[player.seat] for line in state.sheet}
    in_hand, influence = player.money - sum(paid.values()), player.influence
    if _TILES not in paid:
        influence += reputation.payout(state, player, player.tiles)[1]
    counting = ", counting that from tiles" if any(t and t.influence for t in player.tiles) else ""
    return [
        ScoreLine("Money in hand", in_hand, _cash(player.cash_book), _IN_HAND),
        score_line("Market majorities", _majorities(state, player.seat, names)),
        score_line(_TILES, _tiles(state, player, influence)),
        score_line("Exhibited works", [_exhibit(state, work) for work in player.exhibited]),
        _renowned(state, player),
        score_line("Curator card", _goals(player.curator, player.exhibited), "Works exhibited."),
        score_line("Dealer card", _goals(player.dealer, player.sold), "Works sold."),
        ScoreLine(
            "Influence",
            state.board.payouts[influence],
            note=f"What the track pays at {influence} influence{counting}.",
        ),
    ]


def scoresheet(state: State, seat: Seat, cast: Cast) -> Scoresheet:
    """It reads no other seat's cards. It is empty until the board is laid out."""
    lines = _lines(state, state.players[seat], cast.names) if state.players else []
    return scoresheet_of(seat, lines)


def solo_score(state: State) -> int:
    return sum([line.points for line in _lines(state, state.players[0], ())])
