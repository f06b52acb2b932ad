"""What the common kit needs to know of The Gallerist."""

from collections import Counter
from dataclasses import replace

from msgspec import structs

from games.gallerist import data
from games.gallerist.events import GoalsDealt, GoalsRevealed
from games.gallerist.pieces import COLOURS, DUMMY, FORMS, VISITORS, GalleristOptions
from games.gallerist.scoring import goal_money
from games.model import ALL_SEEING
from games.testing import Probe

# Aimless play mostly runs to the round limit, so the longer tables get a low one.
SETUPS = [
    (GalleristOptions(), 1),
    (GalleristOptions(round_limit=30), 2),
    (GalleristOptions(round_limit=16), 3),
    (GalleristOptions(round_limit=12), 4),
]


def _visitors(state, supply):
    on_works = Counter(visitor for stack in state.stacks.values() for visitor in stack.visitors)
    on_works["collector"] += sum(artist.collector for artist in state.artists.values())
    places = [state.bag, state.plaza, on_works]
    places += [place for player in state.players for place in (player.lobby, player.gallery)]
    for visitor in VISITORS:
        assert min(place[visitor] for place in places) >= 0
        assert sum(place[visitor] for place in places) == getattr(supply.visitors, visitor)
    assert all(p.gallery["collector"] <= 1 + len(p.sold) for p in state.players)


def _tickets(state, supply):
    places = [state.box_office, state.discards, *(player.tickets for player in state.players)]
    for colour in COLOURS:
        assert min(place[colour] for place in places) >= 0
        assert sum(place[colour] for place in places) == supply.tickets


def _assistants_and_pawns(state):
    pieces = [*state.pieces.values(), *filter(None, [state.kicked])]
    out = Counter(piece.owner for piece in pieces if piece.kind == "assistant")
    out.update(cell.assistant for cell in state.market.values())
    pawns = Counter(piece.owner for piece in pieces if piece.kind == "pawn")
    assert max(pawns.values(), default=0) <= 1
    assert all(piece.location == location for location, piece in state.pieces.items())
    for player in state.players:
        on_contracts = sum(held.assistant for held in player.contracts if held)
        assert player.queue + player.office + player.lost + on_contracts + out[player.seat] == 10
        assert 0 <= player.office <= 4 and player.queue >= 0
        at = [at for at, p in state.pieces.items() if (p.owner, p.kind) == (player.seat, "pawn")]
        assert at == ([player.location] if player.location else [])
    if state.dummy:
        assert state.dummy.reserve >= 0 and state.dummy.reserve + out[DUMMY] == 10


def _artists(state):
    artists = state.artists.values()
    assert len({(artist.form, artist.colour) for artist in artists}) == 8
    signed = Counter(work.artist for player in state.players for work in player.exhibited)
    signed.update(player.commission for player in state.players)
    for artist in artists:
        assert artist.signatures >= 0 and artist.signatures + signed[artist.id] == 2
        assert artist.discovered or artist.signatures == 2
        assert artist.discovered == (artist.bonus is None)
        assert artist.initial_fame <= artist.fame <= 19 and artist.promotion <= 5
        assert artist.celebrity == (artist.fame == 19)
        assert artist.value == artist.values[artist.fame]


def _works(state):
    held = [work for player in state.players for work in player.exhibited + player.sold]
    for form in FORMS:
        stack = state.stacks[form]
        placed = [*held, *state.easels, *stack.unseen, *filter(None, [stack.top])]
        ids = [work.id for work in placed if work.form == form]
        lost_to_dummy = state.dummy and state.phase == "over"
        assert len(ids) == len(set(ids)) and len(ids) in ((7, 8) if lost_to_dummy else (8,))
        bought = sum(work.form == form for work in held if work.artist)
        assert bought + bool(stack.top) + stack.covered == 7
    for player in state.players:
        bought = [work for work in player.exhibited if work.artist]
        for work in bought:
            artist = state.artists[work.artist]
            assert (work.value, work.masterpiece) == (artist.value, artist.celebrity)
        if not state.pending:
            assert len(bought) <= 3 + any(work.masterpiece for work in bought)


def _contracts(state):
    cards = [*state.deck.values(), *state.spent_contracts]
    cards += [card for pile in state.piles for card in pile]
    cards += [held.card for player in state.players for held in player.contracts if held]
    assert len(cards) == len(set(cards)) == 20
    assert state.pending or all(state.piles)


def _tiles(state, supply):
    tiles = [cell.tile for cell in state.market.values()]
    tiles += [start.tile for start in state.starting_tiles]
    tiles += [tile for player in state.players for tile in (*player.tiles, player.starting_tile)]
    tiles = [tile for tile in tiles if tile]
    assert len(tiles) == len(set(tiles)) <= 20
    cells = state.market.values()
    assert {cell.column for cell in cells if cell.form} == set(supply.tile_columns)
    assert {cell.column for cell in cells if cell.bonus} == set(supply.bid_columns)
    for player in state.players if state.round and not state.pending else ():
        taken = sum(cell.assistant == player.seat for cell in cells if cell.form)
        held = sum(tile is not None for tile in (*player.tiles, player.starting_tile))
        assert held == taken + 1 or held == taken == 6  # With no slot, the starting tile leaves.
    for cell in state.market.values():
        if cell.form and not state.pending:
            assert (cell.tile is None) != (cell.assistant is None)


def invariants(state):
    supply = data.SUPPLY[len(state.players)]
    _visitors(state, supply)
    _tickets(state, supply)
    _assistants_and_pawns(state)
    _artists(state)
    _works(state)
    _contracts(state)
    _tiles(state, supply)
    assert all(p.money >= 0 and 0 <= p.influence <= 35 for p in state.players)


def twin(events, viewer, rng):
    """Other seats hold other Curator and Dealer cards, until the scoring shows them."""
    if any(isinstance(event, GoalsRevealed) for event in events):
        return list(events)
    own = [e for e in events if isinstance(e, GoalsDealt) and e.seat == viewer]
    curators = [card for card in data.CURATORS.values() if card not in [e.curator for e in own]]
    dealers = [card for card in data.DEALERS.values() if card not in [e.dealer for e in own]]
    rng.shuffle(curators)
    rng.shuffle(dealers)
    return [
        GoalsDealt(event.seat, curators.pop(), dealers.pop())
        if isinstance(event, GoalsDealt) and event.seat != viewer
        else event
        for event in events
    ]


def _dealer_cards_shown(game):
    def view(then, viewer, now):
        seen, truth = game.view(then, viewer, now), game.view(then, ALL_SEEING, now)
        players = zip(seen.players, truth.players, strict=True)
        leaky = tuple(structs.replace(mine, dealer=true.dealer) for mine, true in players)
        return structs.replace(seen, players=leaky)

    return replace(game, view=view)


def _score_preview(game):
    def view(then, viewer, now):
        preview = tuple(goal_money(p.dealer, [w.form for w in p.exhibited]) for p in then.players)
        return structs.replace(game.view(then, viewer, now), places=preview)

    return replace(game, view=view)


def _offers_hint_at_a_rivals_card(game):
    def offers(state, seat):
        number = state.players[seat - 1].curator.number
        return [structs.replace(o, label=f"{o.label} {number}") for o in game.offers(state, seat)]

    return replace(game, offers=offers)


LEAKS = {
    "Dealer cards lie face up": _dealer_cards_shown,
    "a score preview counts secret goals": _score_preview,
    "labels hint at a rival's Curator card": _offers_hint_at_a_rivals_card,
}

PROBE = Probe(setups=SETUPS, invariants=invariants, twin=twin, leaks=LEAKS)
