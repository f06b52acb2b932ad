// node load.cjs PORT TABLES MOVES: the load of ../load.py, on server.cjs. Each seat has a socket.
const assert = require('node:assert');
const { io } = require('socket.io-client');

const [port, tables, wanted] = process.argv.slice(2).map(Number);
const base = `http://127.0.0.1:${port}`;
const SEATS = ['0', '1', '2', '3'];
const done = { moves: 0, games: 0 };

async function post(path, body) {
  const reply = await fetch(`${base}/games/auction/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  assert(reply.ok, `${path} answered ${reply.status}`);
  return reply.json();
}

// Gives the number of bids that the server took, and how many of them this seat sent.
function playSeat(matchID, playerID, credentials, synced) {
  const socket = io(`${base}/auction`, { transports: ['websocket'], forceNew: true });
  let seen = -1;
  let sent = 0;
  return new Promise((finish) => {
    function heard({ G, ctx, _stateID: id }) {
      if (id <= seen) return;
      assert(seen < 0 || id === seen + 1, 'A socket missed an update.');
      seen = id;
      if (ctx.gameover) {
        socket.close();
        finish({ bids: G.bids, sent });
      } else if (ctx.currentPlayer === playerID) {
        sent += 1;
        done.moves += 1;
        const payload = { type: 'bid', args: [G.high + 5e5], playerID, credentials };
        socket.emit('update', { type: 'MAKE_MOVE', payload }, id, matchID, playerID);
      }
    }
    socket.on('sync', (_, { state }) => {
      synced();
      heard(state);
    });
    socket.on('disconnect', (why) => assert(why === 'io client disconnect', `The peer hung up: ${why}`));
    socket.on('connect_error', (error) => assert.fail(error));
    socket.on('update', (_, state) => heard(state));
    socket.emit('sync', matchID, playerID, credentials, SEATS.length);
  });
}

async function lane() {
  do {
    const { matchID } = await post('create', { numPlayers: SEATS.length });
    // In turn, as the file store loses writes that overlap; and the opener last, so none misses a bid.
    const keys = {};
    for (const playerID of SEATS) {
      const joined = await post(`${matchID}/join`, { playerID, playerName: `Player ${playerID}` });
      keys[playerID] = joined.playerCredentials;
    }
    const seats = [];
    for (const seat of [...SEATS].reverse()) {
      await new Promise((synced) => seats.push(playSeat(matchID, seat, keys[seat], synced)));
    }
    const ends = await Promise.all(seats);
    const sent = ends.reduce((sum, end) => sum + end.sent, 0);
    assert(ends.every(({ bids }) => bids === sent), 'A move was not taken.');
    done.games += 1;
  } while (done.moves < wanted);
}

const start = performance.now();
Promise.all(Array.from({ length: tables }, lane)).then(() => {
  const seconds = (performance.now() - start) / 1000;
  process.stdout.write(JSON.stringify({ ...done, seconds }), () => process.exit());
});
