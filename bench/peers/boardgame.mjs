// Kind Of on boardgame.io: node boardgame.mjs PORT
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server } from "boardgame.io/dist/cjs/server.js";
import { cardFor, giversOf, matches, SEATS, TURNS } from "./table.mjs";

const move = (giving, apply) => ({
  client: false,
  undoable: false,
  ignoreStaleStateID: true,
  move: ({ G, playerID }, message) => {
    const seat = Number(playerID);
    if (giving !== null && giversOf(G.turn).includes(seat) !== giving) return INVALID_MOVE;
    apply(G, seat, message);
  },
});

const deal = (G, card, word) => Object.assign(G, { secret: { card, word }, board: {}, feed: [] });

function solve(G, by) {
  const pay = (to, reason) => {
    G.scores[to] += 1;
    G.ledger.push({ turn: G.turn, to, reason });
  };
  for (const giver of giversOf(G.turn)) pay(giver, "gave");
  pay(by, "guessed");
  G.solved.push({ by, text: G.secret.word });
  deal(G, G.secret.card, "");
  if (G.solved.length < G.secret.card.length) return;
  for (const giver of giversOf(G.turn)) pay(giver, "bonus");
  Object.assign(deal(G, [], ""), { solved: [], turn: G.turn < TURNS ? G.turn + 1 : 0 });
}

const fresh = (turn) => deal({ turn, scores: Array(SEATS).fill(0), solved: [], ledger: [] }, [], "");

const game = {
  name: "kind-of",
  disableUndo: true,
  setup: () => fresh(0),
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G, playerID }) =>
    giversOf(G.turn).includes(Number(playerID)) ? G : { ...G, secret: null },
  moves: {
    start: move(null, (G) => Object.assign(G, fresh(1))),
    turn_card: move(true, (G) => deal(G, cardFor(G.turn), "")),
    choose: move(true, (G, _, { word }) => deal(G, G.secret.card, word)),
    place: move(true, (G, _, { tile, section }) => Object.assign(G.board, { [tile]: section })),
    guess: move(false, (G, by, { text }) =>
      matches(text, G.secret.word) ? solve(G, by) : G.feed.push({ by, text }),
    ),
  },
};

// Its run() takes a port but no address, and the benchmark stays on loopback.
const server = Server({ games: [game], origins: false });
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", 4096, ready);
await server.run(Number(process.argv[2]));
