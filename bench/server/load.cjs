// The load, the same for both servers. Each line of input is [command, arguments], and is answered with one line.
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");
const SERVERS = require("./players.cjs");

const AT_ONCE = 8;
const groups = new Map();

class Duel {
  turns = [-1, -1];
  turn = 0;
  waiting = null;

  static async open(server, url, setup) {
    const duel = new Duel();
    const match = await server.make(url, setup);
    const seated = duel.bothHear();
    duel.players = [];
    for (const seat of [0, 1]) duel.players.push(await server.sit(url, match, seat, (turn) => duel.hear(seat, turn)));
    await seated;
    return duel;
  }

  hear(seat, turn) {
    this.turns[seat] = turn;
    if (Math.min(...this.turns) >= this.turn) this.waiting?.();
  }

  bothHear() {
    return new Promise((resolve) => (this.waiting = resolve));
  }

  /** Gives the turn's last order, and waits until both players have its outcome. */
  resolve() {
    this.turn += 1;
    this.players[1].order();
    return this.bothHear();
  }
}

async function times(count, work) {
  let begun = 0;
  const worker = async () => {
    while (begun < count) await work(begun++);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

const inEach = (group, work) => Promise.all(groups.get(group).map(work));

const COMMANDS = {
  async open({ group, server, url, setup, count }) {
    groups.set(group, []);
    await times(count, async () => groups.get(group).push(await Duel.open(SERVERS[server], url, setup)));
  },

  async close({ group }) {
    await inEach(group, (duel) => duel.players.forEach((player) => player.socket.close()));
    groups.delete(group);
  },

  make: ({ server, url, count }) => times(count, () => SERVERS[server].make(url)),

  fetch: ({ urls }) =>
    times(urls.length, async (number) => {
      const response = await fetch(urls[number]);
      if (!response.ok) throw new Error(`${urls[number]}: ${response.status}`);
      await response.arrayBuffer();
    }),

  /** Both players order as soon as both have the last outcome. */
  async race({ group, turns = Infinity, seconds = Infinity }) {
    const began = performance.now();
    let orders = 0;
    await inEach(group, async (duel) => {
      for (let turn = 0; turn < turns && performance.now() < began + seconds * 1000; turn++, orders += 2) {
        duel.players[0].order();
        await duel.resolve();
      }
    });
    return { orders, seconds: (performance.now() - began) / 1000 };
  },

  /** Each duel gets an order every `gap` seconds, by a timetable, so a late answer counts against the next turn too. */
  async pace({ group, turns, gap }) {
    const began = performance.now();
    const delays = [];
    await inEach(group, async (duel) => {
      const offset = Math.random() * 2;
      const dueAt = (order) => began + (offset + order) * gap * 1000;
      for (let turn = 0; turn < turns; turn++) {
        await sleep(Math.max(dueAt(2 * turn) - performance.now(), 0));
        duel.players[0].order();
        const early = dueAt(2 * turn + 1) - performance.now();
        if (early > 0) await sleep(early);
        const sent = performance.now() + Math.min(early, 0);
        await duel.resolve();
        delays.push(performance.now() - sent);
      }
    });
    return delays;
  },
};

createInterface({ input: process.stdin })
  .on("line", async (line) => {
    const [command, options] = JSON.parse(line);
    console.log(JSON.stringify((await COMMANDS[command](options)) ?? null));
  })
  .on("close", () => process.exit());
