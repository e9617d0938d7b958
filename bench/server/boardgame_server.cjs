// The baseline: boardgame.io's server, storing in memory, with the least that a game of simultaneous moves needs.
const { ActivePlayers } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

function choose({ G, playerID }, move) {
  G.sealed[playerID] = move;
  if (G.sealed.includes(null)) return;
  G.body = G.body.map((body, seat) => body - G.sealed[1 - seat]);
  G.last = G.sealed;
  G.sealed = [null, null];
  G.turn += 1;
}

// Its quickest form: no turn of its own ever ends, and undo is off.
const duel = {
  name: "duel",
  disableUndo: true,
  setup: () => ({ turn: 0, body: [1e6, 1e6], sealed: [null, null], last: null }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { choose: { move: choose, client: false, ignoreStaleStateID: true } },
  playerView: ({ G, playerID }) => ({ ...G, sealed: G.sealed.map((move, seat) => (`${seat}` === playerID ? move : move !== null)) }),
};

Server({ games: [duel], origins: [] }).run({ port: { host: "127.0.0.1", port: Number(process.argv[2]) } });
