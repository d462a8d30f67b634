// Kind Of on Colyseus: node colyseus.mjs PORT default|tuned
import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { cardFor, giversOf, matches, SEATS, TURNS } from "./table.mjs";

const tuned = process.argv[3] === "tuned";

// By default the card is hidden with a StateView, as the docs advise. That makes Colyseus encode
// for each client, so the tuned room sends the givers a private message instead.
const secret = tuned ? {} : { card: t.array("string").view(), word: t.string().view() };
const Player = schema({ name: t.string(), score: t.uint16(), ...secret }, "Player");
const Remark = schema({ by: t.uint8(), text: t.string() }, "Remark");
const Line = schema({ turn: t.uint8(), to: t.uint8(), reason: t.string() }, "Line");
const State = schema(
  {
    players: t.array(Player),
    turn: t.uint8(),
    prompt: t.uint32(),
    deadline: t.number(),
    board: t.map("string"),
    feed: t.array(Remark),
    solved: t.array(Remark),
    ledger: t.array(Line),
  },
  "State",
);

class KindOf extends Room {
  maxClients = SEATS;
  state = new State();
  card = [];
  word = "";

  onCreate() {
    if (tuned) this.patchRate = null;
    this.on("start", null, () => {
      for (const player of this.state.players) player.score = 0;
      this.state.ledger.clear();
      this.state.turn = 1;
    });
    this.on("turn_card", true, () => {
      this.state.deadline = Date.now() + 180_000;
      this.deal(cardFor(this.state.turn), "");
    });
    this.on("choose", true, (_, { word }) => this.card.includes(word) && this.deal(this.card, word));
    this.on("place", true, (_, { tile, section }) => this.state.board.set(tile, section));
    this.on("guess", false, (by, { text }) => {
      if (matches(text, this.word)) this.solve(by);
      else this.state.feed.push(new Remark({ by, text }));
    });
  }

  on(type, giving, apply) {
    this.onMessage(type, (client, message) => {
      const seat = client.userData;
      if (giving !== null && giversOf(this.state.turn).includes(seat) !== giving) return;
      apply(seat, message);
      if (tuned) this.broadcastPatch();
    });
  }

  onJoin(client, { name }) {
    const player = new Player({ name, score: 0 });
    client.userData = this.state.players.push(player) - 1;
    if (tuned) return;
    client.view = new StateView();
    client.view.add(player);
  }

  deal(card, word) {
    const { state } = this;
    state.prompt = (state.prompt ?? 0) + 1;
    state.board.clear();
    state.feed.clear();
    for (const seat of giversOf(state.turn)) {
      if (tuned) this.clients[seat].send("hand", card === this.card ? { word } : { card, word });
      else Object.assign(state.players[seat], card === this.card ? { word } : { card, word });
    }
    this.card = card;
    this.word = word;
  }

  solve(by) {
    const { state } = this;
    const pay = (to, reason) => {
      state.players[to].score += 1;
      state.ledger.push(new Line({ turn: state.turn, to, reason }));
    };
    for (const giver of giversOf(state.turn)) pay(giver, "gave");
    pay(by, "guessed");
    state.solved.push(new Remark({ by, text: this.word }));
    if (state.solved.length < this.card.length) return this.deal(this.card, "");
    for (const giver of giversOf(state.turn)) pay(giver, "bonus");
    this.deal([], "");
    state.solved.clear();
    state.turn = state.turn < TURNS ? state.turn + 1 : 0;
  }
}

// Tuned, it pings as seldom as Parlour does.
const transport = new WebSocketTransport(tuned ? { pingInterval: 20_000 } : {});
const server = new Server({ transport, greet: false });
server.define("kind_of", KindOf);
await server.listen(Number(process.argv[2]), "127.0.0.1", 4096);
