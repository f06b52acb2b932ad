// A toy auction on boardgame.io: 24 lots of hidden value, 8 bids a lot. It is kept in memory, or
// in the peer's own file store if PEER_DIR names a folder.
const { INVALID_MOVE } = require('boardgame.io/core');
const { FlatFile, Server } = require('boardgame.io/server');

const LOTS = 24;
const BIDS_A_LOT = 8;

function bid({ G, playerID }, amount) {
  if (amount <= G.high) return INVALID_MOVE;
  G.high = amount;
  G.bids += 1;
  if (G.bids % BIDS_A_LOT === 0) {
    const buyer = G.seats[playerID];
    buyer.cash -= amount;
    buyer.paintings.push(G.deck.pop());
    G.high = 0;
  }
}

const faceDown = (seat) => ({ ...seat, paintings: seat.paintings.map(({ id }) => ({ id })) });

const auction = {
  name: 'auction',
  setup: ({ ctx, random }) => ({
    deck: random.Shuffle(Array.from({ length: LOTS }, (_, id) => ({ id, value: (id % 8) * 1e6 }))),
    seats: Array.from({ length: ctx.numPlayers }, () => ({ cash: 1e9, paintings: [] })),
    high: 0,
    bids: 0,
  }),
  playerView: ({ G, playerID }) => ({
    ...G,
    deck: G.deck.length,
    seats: G.seats.map((seat, number) => (String(number) === playerID ? seat : faceDown(seat))),
  }),
  moves: { bid: { move: bid, client: false } },
  turn: { maxMoves: 1 },
  endIf: ({ G }) => G.deck.length === 0,
};

const dir = process.env.PEER_DIR;
const server = Server({ games: [auction], origins: [], db: dir ? new FlatFile({ dir }) : undefined });
// `run` takes no address, and would listen on all of them.
const listen = server.app.listen.bind(server.app);
server.app.listen = (_, ready) => listen(0, '127.0.0.1', ready);
server.run(0).then(({ appServer }) => {
  console.log(`The peer is at http://127.0.0.1:${appServer.address().port}.`);
});
