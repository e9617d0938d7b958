// The baseline: boardgame.io's reducer making moves of a trivial game.
// Each line of input is {"game", "games", "length"}, and is answered with the CPU-seconds that those games took.
const { createInterface } = require("node:readline");
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");

const counting = {
  setup: () => ({ count: 0 }),
  moves: {
    add: ({ G }) => {
      G.count += 1;
    },
  },
};
const GAMES = { turns: { ...counting, turn: { minMoves: 1, maxMoves: 1 } }, bare: { ...counting, disableUndo: true } };

function player(definition) {
  const game = ProcessGameConfig(definition);
  const reducer = CreateGameReducer({ game });
  return (length) => {
    let state = InitializeGame({ game, numPlayers: 2 });
    for (let move = 0; move < length; move++) {
      const payload = { type: "add", args: [], playerID: state.ctx.currentPlayer };
      state = reducer(state, { type: "MAKE_MOVE", payload });
    }
    if (state.G.count !== length) throw new Error("the reducer refused a move");
  };
}

const players = Object.fromEntries(Object.entries(GAMES).map(([name, game]) => [name, player(game)]));

createInterface({ input: process.stdin }).on("line", (line) => {
  const { game, games, length } = JSON.parse(line);
  const before = process.cpuUsage();
  for (let played = 0; played < games; played++) players[game](length);
  const { user, system } = process.cpuUsage(before);
  console.log((user + system) / 1e6);
});
