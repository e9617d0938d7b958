// A player of each server, over a bare WebSocket. It calls `heard` with the number of turns resolved, on each update.
const { randomUUID } = require("node:crypto");
const { once } = require("node:events");
const { applyPatch } = require("rfc6902");
const WebSocket = require("ws");

const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

async function post(url, body) {
  const response = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${await response.text()}`);
  return response.json();
}

async function connect(url, receive) {
  const socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false });
  socket.on("message", (data) => receive(data.toString(), socket));
  await once(socket, "open");
  return socket;
}

/** `options` go in the frame that says hello. */
const tachiai = (options) => ({
  make: (url, setup) => post(`${url}/api/matches`, { game: "gamebook", setup }),

  async sit(url, match, seat, heard) {
    const path = `${url}/api/matches/${match.id}`;
    const { token } = await post(`${path}/join`, { invite: match.invites["ab"[seat]] });
    let state = null;
    const socket = await connect(`${path}/live`, (text) => {
      const frame = JSON.parse(text);
      if (frame.type === "ack") return;
      if (frame.type === "state") state = frame;
      const isRefused = frame.type === "error" || (frame.patch && applyPatch(state, frame.patch).some(Boolean));
      if (isRefused || state.result) throw new Error(`the duel cannot go on: ${text.slice(0, 300)}`);
      heard(state.view.exchanges);
    });
    socket.send(JSON.stringify({ token, ...options }));
    const order = () => {
      const { request } = state;
      const move = pick(request.choices.filter((choice) => !choice.escape));
      socket.send(JSON.stringify({ type: "order", request: request.id, order: move, key: randomUUID() }));
    };
    return { socket, order };
  },
});

// Socket.IO's packets: 0 opens, 2 and 3 are ping and pong, 40 joins a namespace, and 42 is an event.
const boardgame = {
  make: (url) => post(`${url}/games/duel/create`, { numPlayers: 2 }),

  async sit(url, { matchID }, seat, heard) {
    const playerID = `${seat}`;
    const { playerCredentials: credentials } = await post(`${url}/games/duel/${matchID}/join`, { playerID, playerName: playerID });
    const emit = (socket, ...event) => socket.send(`42/duel,${JSON.stringify(event)}`);
    let stateID = 0;
    const socket = await connect(`${url}/socket.io/?EIO=4&transport=websocket`, (text, socket) => {
      if (text.startsWith("0")) return socket.send("40/duel,");
      if (text === "2") return socket.send("3");
      if (text.startsWith("40")) return emit(socket, "sync", matchID, playerID, credentials, 2);
      const [kind, , body] = JSON.parse(text.slice("42/duel,".length));
      const state = { sync: body.state, update: body }[kind];
      if (!state) return;
      stateID = state._stateID;
      heard(state.G.turn);
    });
    const order = () => {
      const action = { type: "MAKE_MOVE", payload: { type: "choose", args: [pick([1, 2, 3])], playerID, credentials } };
      emit(socket, "update", action, stateID, matchID, playerID);
    };
    return { socket, order };
  },
};

module.exports = { tachiai: tachiai({ language: "en", changes_only: true }), plain: tachiai({}), boardgame };
