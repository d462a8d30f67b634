// Written by `make protocol` from the server's types. Do not edit.

export interface DailySettings {
  game: "daily";
  variant: "standard";
  turns: number | null;
  minutes: number | null;
  date: string | null;
}

export interface IfYouWereSettings {
  game: "if-you-were";
  variant: "standard" | "party" | "together" | "teams" | "lightning" | "challenge" | "mix-and-match" | "reverse";
  turns: number | null;
  minutes: number | null;
  timers: "long" | "normal" | "off";
  friends: boolean;
  exact_spelling: boolean;
}

export interface KindOfSettings {
  game: "kind-of";
  variant: "standard" | "party" | "together";
  turns: number | null;
  minutes: number | null;
  rounds: number;
  seconds: number | null;
  solo: boolean;
  exact_spelling: boolean;
  word_bank: boolean;
  teams: boolean;
}

export interface Plan {
  fewest: number;
  most: number;
  groups: Array<Array<string>>;
  turns: number | null;
  minutes: number;
  short_turns: number;
  half_hour_turns: number;
  per_round: number;
}

export interface DeckSummary {
  kind: "people" | "questions" | "words";
  name: string;
  cards: number;
  mixed: boolean;
  known_to_bots: number;
  lang: string;
  tag: string;
}

export interface HatSummary {
  use: "alone" | "mixed" | "off";
  kind: "people" | "questions" | "words";
  slips: number;
}

export interface Blocker {
  error: "too_few_players" | "too_few_slips" | "too_many_players";
  message: string;
  key: string;
  params: Record<string, unknown>;
  by: number;
}

export interface Length {
  asked: number;
  takes: number;
}

export interface RoomSummary {
  code: string;
  game: string;
  status: "lobby" | "over" | "playing";
  host: string | null;
  owner: string | null;
  settings: DailySettings | IfYouWereSettings | KindOfSettings;
  auto_variant: boolean;
  next_variant: string;
  plan: Plan;
  paused: boolean;
  running: boolean;
  locked: boolean;
  has_password: boolean;
  ask_first: boolean;
  screens: number;
  family: boolean;
  leaders_only: boolean;
  bot_level: "easy" | "hard" | "normal";
  decks: Array<DeckSummary>;
  hat: HatSummary;
  packs: Record<string, Array<string>>;
  categories_off: Array<string>;
  as_boxed: boolean;
  games_played: number;
  blocker: Blocker | null;
  left_out: Array<string>;
  shorter: Array<Length>;
  full_minutes: number;
  has_results: boolean;
}

export interface Player {
  name: string;
  avatar: number;
  bot?: boolean;
  stand_in?: boolean;
  away?: boolean;
  released?: boolean;
  audience?: boolean;
  watching?: boolean;
  partner?: string | null;
  team?: number | null;
}

export interface Total {
  games: number;
  wins: number;
  points: number;
  left?: boolean;
}

export interface BestFan {
  name: string;
  score: number;
}

export interface AudienceView {
  unlisted: number;
  leaders: Array<BestFan>;
}

export interface Line {
  turn: number;
  round: number;
  to: string;
  amount: number;
  reason: "gave" | "guessed" | "bonus" | "wrong" | "unguessed" | "foul" | "reverse_guessed" | "reverse_gave" | "reverse_wrong" | "reverse_missed" | "laughs" | "adjusted";
}

export interface DailyStage {
  game: "daily";
  phase: "over" | "people" | "words";
  date: string;
  turn: number;
  turns: number;
  category: string | null;
}

export interface Team {
  name: string;
  members: Array<string>;
}

export interface Proposal {
  by: string;
  text: string | null;
}

export interface Foul {
  by: string;
  clue: number;
  upheld: boolean | null;
}

export interface Identity {
  name: string;
  category: string;
  note: string;
}

export interface IfYouWereStage {
  game: "if-you-were";
  phase: "answering" | "asking" | "floor" | "huddle" | "judging" | "naming" | "over" | "reveal" | "sealed" | "showing" | "vote" | "writing";
  variant: "standard" | "party" | "together" | "teams" | "lightning" | "challenge" | "mix-and-match" | "reverse";
  style: "interview" | "lightning" | "mix" | "party" | "reverse" | "team" | "together";
  turn: number;
  turns: number | null;
  round: number;
  lead: string;
  holders: Array<string>;
  teams: Array<Team>;
  category: string | null;
  special: "challenge" | "friend" | "reverse" | null;
  asker: string | null;
  answerer: string | null;
  question: string | null;
  questions_left: number;
  first: string | null;
  undecided: Array<string>;
  judging: Array<Proposal>;
  prize: number;
  stake: number;
  pot: number | null;
  deadline: number | null;
  traded: boolean;
  foul: Foul | null;
  void: boolean;
  revealed: Identity | null;
  accounts: Record<string, string>;
  traded_by: string | null;
  cut_off: Array<string>;
  stalemate: boolean;
  trades: number;
  guessed_by: Array<string>;
  written: Record<string, number>;
  answers: number;
  outcomes: Array<"all" | "none" | "some">;
  bets_won: Array<string>;
}

export interface Side {
  name: string;
  members: Array<string>;
}

export interface Found {
  word: string;
  by: string;
}

export interface KindOfStage {
  game: "kind-of";
  phase: "describing" | "over" | "picking" | "racing" | "ready" | "reveal";
  turn: number;
  turns: number;
  round: number;
  givers: Array<string>;
  seconds: number | null;
  guessers: Array<string>;
  shouters: Array<string>;
  last_guessers: Array<string>;
  late_word: string | null;
  teams: Array<Side>;
  deadline: number | null;
  words: number;
  chosen: boolean;
  solved: Array<Found>;
  finders: Array<string>;
}

export interface TileClue {
  tile: string;
  section: "definitely" | "kind_of" | "not";
}

export interface AnswerClue {
  question: string;
  answer: string;
}

export interface PastPuzzle {
  game: "daily";
  number: number;
  kind: "people" | "words";
  secret: string;
  note: string;
  points: number;
  tries: Array<string | null>;
  board: Array<TileClue>;
  answers: Array<AnswerClue>;
}

export interface Clue {
  asker: string;
  answerer: string;
  round: number;
  question: string;
  answer: string | null;
}

export interface PastPersonality {
  game: "if-you-were";
  number: number;
  lead: string;
  style: "interview" | "lightning" | "mix" | "party" | "reverse" | "team" | "together";
  name: string;
  clues: Array<Clue>;
  guessed_by: Array<string>;
  laughs: Array<number>;
  bets_won: Array<string>;
  missed_by: Array<string>;
  is_typed: boolean;
}

export interface Placed {
  tile: string;
  section: "definitely" | "kind_of" | "not";
}

export interface Solved {
  word: string;
  by: string;
  board: Array<Placed>;
}

export interface Finder {
  by: string;
  points: number;
  after: number;
  tiles: number;
  tile: string | null;
}

export interface Joke {
  id: number;
  by: string;
  text: string;
  laughs: number;
  laughers: Array<string>;
}

export interface RaceResult {
  board: Array<Placed>;
  finders: Array<Finder>;
  guessers: number;
  gave: number;
  bonus: number;
  jokes: Array<Joke>;
}

export interface PastTurn {
  game: "kind-of";
  number: number;
  givers: Array<string>;
  words: Array<string>;
  solved: Array<Solved>;
  ending: "all_guessed" | "ended" | "gave_up" | "skipped" | "time_up";
  race: RaceResult | null;
}

export interface Waiting {
  on: Array<string>;
  stuck: boolean;
  replaceable: Array<string>;
}

export interface Gone {
  name: string;
  avatar: number;
  bot: boolean;
  finished: boolean;
}

export interface Skipped {
  names: Array<string>;
  at: number;
}

export interface PublicView {
  room: RoomSummary;
  players: Array<Player>;
  tile_labels: Record<string, string>;
  night: Record<string, Total>;
  audience: AudienceView;
  scores: Record<string, number>;
  ledger: Array<Line>;
  stage: DailyStage | IfYouWereStage | KindOfStage | null;
  recap: Array<PastPuzzle | PastPersonality | PastTurn>;
  waiting: Waiting;
  winners: Array<string> | null;
  unplayed: boolean;
  left: Array<Gone>;
  skipped: Skipped | null;
  rating: number | null;
}

export interface Whisper {
  by: string;
  text: string;
}

export interface Guesser {
  by: string;
  name: string;
  text: string | null;
}

export interface Rulings {
  answer_id: number;
  heard: Array<Guesser>;
  heard_late: Array<Guesser>;
  overrule: Array<Guesser>;
  undo_wrong: Array<Guesser>;
}

export interface Blank {
  question: string;
  answer: string | null;
  draft: string;
}

export interface OwnSheet {
  blanks: Array<Blank>;
  trades: number;
}

export interface IfYouWereHand {
  game: "if-you-were";
  identity: Identity | null;
  whispers: Array<Whisper>;
  proposals: Array<Proposal>;
  sealed: string | null;
  confidants: Array<string>;
  rulings: Rulings | null;
  accusable: Array<string>;
  stake: number;
  sheet: OwnSheet | null;
  tried: Array<string>;
  laughed: Array<number>;
  bet: "all" | "none" | "some" | null;
}

export interface KindOfHand {
  game: "kind-of";
  word: string | null;
  near_misses: Array<string>;
  credited: string | null;
}

export interface FanView {
  score: number;
  won: number | null;
  sealed: boolean;
}

export interface PrivateView {
  you: string | null;
  actions: Array<string>;
  card: Array<string> | null;
  hand: IfYouWereHand | KindOfHand | null;
  knocking: Array<string>;
  fan: FanView | null;
  slips: Array<string>;
}

export interface Ack {
  id: string | number | null;
  verdict?: "ambiguous" | "close" | "partial_name" | "right" | "wrong" | null;
  error?: string | null;
  message?: string | null;
  key?: string | null;
  params?: Record<string, unknown> | null;
}

export interface GridSheet {
  name: string;
  used: boolean;
}

export interface GridColumn {
  number: number;
  label: string;
  holds: string;
  used: boolean;
}

export interface GridCell {
  text: string;
  left_out?: string;
}

export interface GridRow {
  number: number;
  cells: Array<GridCell>;
  left_out: string;
}

export interface Grid {
  sheets: Array<GridSheet>;
  sheet: number;
  card_columns: Array<number>;
  columns: Array<GridColumn>;
  rows: Array<GridRow>;
  start: number;
  total: number;
  page_rows: number;
}

export interface KeptDeck {
  id: string;
  kind: "people" | "questions" | "tiles" | "words";
  name: string;
  cards: number;
  link: string;
  expires: number;
  deleted: boolean;
}

export interface Remark {
  id: number;
  kind: "guess" | "keep_going" | "nod" | "question" | "shake" | "skipped";
  by: string;
  text?: string;
  at?: number | null;
}

export interface KindOfSurface {
  prompt: number;
  board: Array<Placed>;
  feed: Array<Remark>;
  asked: boolean;
  word_bank: Array<string>;
  taken_back: Array<string>;
  bot_guesses: Array<string>;
  bot_tries: number;
  jokes: Array<Joke>;
}

export interface Attempt {
  by: string;
  text: string | null;
  right: boolean | null;
  after: number;
  round: number;
  cost: number;
  team: string | null;
}

export interface IfYouWereSurface {
  prompt: number;
  clues: Array<Clue>;
  guesses: Array<Attempt>;
  laughs: Array<number>;
}

export interface DailySurface {
  prompt: number;
  board: Array<TileClue>;
  answers: Array<AnswerClue>;
  tries: Array<string | null>;
  letters: string;
  worth: number;
}

export type RoomAction =
  | { type: "start" }
  | { type: "to_lobby" }
  | { type: "end" }
  | { type: "pause" }
  | { type: "resume" }
  | { type: "skip" }
  | { type: "configure"; game?: string | null; settings?: Record<string, string | number | boolean | null> | null }
  | { type: "set_house_rules"; locked?: boolean | null; family?: boolean | null; bot_level?: "easy" | "hard" | "normal" | null; ask_first?: boolean | null; leaders_only?: boolean | null; hat?: "alone" | "mixed" | "off" | null }
  | { type: "add_bot" }
  | { type: "leave" }
  | { type: "reclaim" }
  | { type: "watch"; watching: boolean }
  | { type: "pick_partner"; name: string | null }
  | { type: "pick_team"; team: number | null }
  | { type: "pick_avatar"; avatar: number }
  | { type: "pick_language"; lang: string }
  | { type: "put_in_hat"; text: string }
  | { type: "take_from_hat"; text: string }
  | { type: "remove"; name: string }
  | { type: "hand_over"; name: string }
  | { type: "release"; name: string; released?: boolean }
  | { type: "admit"; name: string }
  | { type: "turn_away"; name: string }
  | { type: "send_away"; screen?: number | null }
  | { type: "stand_in"; name: string }
  | { type: "adjust"; name: string; amount: number };

export type KindOfAction =
  | { type: "turn_card" }
  | { type: "choose"; word: string }
  | { type: "place"; tile: string; section: "definitely" | "kind_of" | "not" }
  | { type: "take_back"; tile: string }
  | { type: "signal"; gesture: "keep_going" | "nod" | "shake"; at?: number | null }
  | { type: "give_up" }
  | { type: "trade" }
  | { type: "guess"; text: string }
  | { type: "question"; text: string }
  | { type: "laugh_at"; at: number }
  | { type: "credit"; tile: string }
  | { type: "award"; to: string; word?: string | null }
  | { type: "undo"; word?: string | null }
  | { type: "move_point"; to: string; word?: string | null };

export type IfYouWereAction =
  | { type: "name_friend"; text: string }
  | { type: "trade" }
  | { type: "ask" }
  | { type: "swap_question" }
  | { type: "answer"; text: string; careful?: boolean }
  | { type: "answer_aloud" }
  | { type: "guess"; text: string }
  | { type: "pass" }
  | { type: "second"; by: string }
  | { type: "heard"; by: string; verdict: "pass" | "right" | "wrong"; confirmed?: boolean; answer_id?: number | null }
  | { type: "move_on" }
  | { type: "overrule"; by: string; answer_id?: number | null }
  | { type: "undo_wrong"; by: string; answer_id?: number | null }
  | { type: "confer"; text: string }
  | { type: "call_foul"; clue: number }
  | { type: "vote"; agree: boolean }
  | { type: "rewrite"; text: string; clue: number; careful?: boolean }
  | { type: "draft"; text: string }
  | { type: "drop_draft" }
  | { type: "more_time" }
  | { type: "laugh"; clue: number }
  | { type: "place_bet"; on: "all" | "none" | "some" };

export type DailyAction =
  | { type: "guess"; text: string }
  | { type: "pass" };

export type Action = RoomAction | KindOfAction | IfYouWereAction | DailyAction;

export const HOLDS_FOR: Partial<Record<Action["type"], "status" | "room">> = {
  start: "status",
  to_lobby: "status",
  end: "status",
  pause: "status",
  resume: "status",
  configure: "status",
  set_house_rules: "room",
  add_bot: "room",
  leave: "room",
  reclaim: "room",
  watch: "room",
  pick_partner: "room",
  pick_team: "room",
  pick_avatar: "room",
  pick_language: "room",
  put_in_hat: "room",
  take_from_hat: "room",
  remove: "room",
  hand_over: "room",
  release: "room",
  admit: "room",
  turn_away: "room",
  send_away: "room",
  stand_in: "status",
  adjust: "status",
};

export const SOLO_GAMES = ["daily"] as const;
export const DECK_KINDS = {"kind-of": ["words", "tiles"], "if-you-were": ["people", "questions"]} as const;
export const VARIANT_SIZES = {"kind-of": {"standard": [3, 40], "party": [3, 40], "together": [2, 40]}, "if-you-were": {"standard": [3, 20], "party": [3, 20], "together": [2, 20], "teams": [6, 40], "lightning": [3, 20], "challenge": [3, 20], "mix-and-match": [3, 12], "reverse": [3, 20]}} as const;
export const AVATARS = 40 as const;
export const DECK_LANGUAGES = ["ar", "ast", "bg", "ca", "cs", "cy", "da", "de", "el", "en", "enm", "eo", "es", "et", "fa", "fi", "fr", "ga", "gd", "gl", "grc", "gv", "hbs", "he", "hi", "hu", "hy", "id", "is", "it", "ka", "la", "lb", "lt", "lv", "mk", "ml", "ms", "nb", "nl", "nn", "pl", "pt", "ro", "ru", "se", "sk", "sl", "sq", "sv", "sw", "tl", "tr", "uk"] as const;
export const TABLE = "The table" as const;
export const LONGEST_SLIP = 40 as const;
export const MOST_SLIPS_EACH = 12 as const;
export const KIND_OF_OPTIONS = {"standard": ["seconds", "solo"], "party": ["teams"], "together": ["seconds"]} as const;
export const OPENING_CHIPS = 5 as const;
export const WINNING_CHIPS = 25 as const;
export const CHIPS_BY_ROUND = [3, 2, 1] as const;
export const VARIANTS_WITH_FRIENDS = ["standard", "teams", "lightning"] as const;
export const TEAM_NAMES = ["Team Coral", "Team Teal"] as const;
export const DAILY_CLUES = 6 as const;
export const DAILY_PUZZLES = 4 as const;

export const MAX_TEXT = 200;
export const LONGEST_NAME = 32;
export const SHORTEST_CODE = 4;
export const MAX_DECK_BYTES = 20971520;
export const MAX_CARD_LENGTH = 300;

export const KEPT_DAYS = 400;
export const DELETED_DAYS = 30;
export const LONGEST_DECK_NAME = 100;

export const TILES = {
  white: ["beautiful", "smart", "funny", "friendly", "fun", "useful", "valuable", "famous"],
  orange: ["dangerous", "scary", "ugly", "smelly", "dirty", "annoying", "evil"],
  gray: ["metal", "wood", "plastic", "glass", "paper", "fabric", "rubber", "stone", "leather", "liquid"],
  teal: ["manmade", "natural", "hot", "cold", "wet", "dry", "hard", "soft", "heavy", "lightweight", "fast", "slow", "loud", "quiet", "old", "young", "alive", "dead", "real", "fictional", "male", "female", "indoors", "outdoors"],
  black: ["red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "black", "white", "gray", "striped", "spotted"],
  yellow: ["tiny", "small", "big", "huge", "long", "tall", "thin", "round", "square", "flat", "pointed"],
  blue: ["flexible", "written", "sharp", "shiny", "furry", "sticky", "sweet", "electric", "fragile", "strong", "hollow", "see-through"],
  purple: ["American", "European", "Asian", "African", "tropical", "ocean", "historical", "military", "political", "music", "movies & TV", "art", "sports"],
  green: ["person", "animal", "plant", "place", "food", "drink", "tool", "clothing", "vehicle", "building", "furniture", "toy", "body part", "job", "action", "container", "flies", "swims", "has legs", "has wheels", "kitchen", "night"],
} as const;
