import { count, figure, isolate } from "./grammar";

const NOUNS = {
  words: ["word", "words"],
  people: ["person", "people"],
  questions: ["question", "questions"],
  tiles: ["tile label", "tile labels"],
} as const;
type Kind = keyof typeof NOUNS;

const plural = (kind: Kind) => NOUNS[kind][1];
const counted = (kind: Kind, amount: number) => count(amount, NOUNS[kind][0], plural(kind));

export const decks = {
  title: "In the box",
  kinds: { words: "Words", people: "People", questions: "Questions", tiles: "Tiles" },
  builtIn: "Built in",
  counted,
  inPlay: (kind: Kind, count: number, mixed: boolean) =>
    counted(kind, count) + (mixed ? ", mixed with the built-in deck" : ""),
  bringShort: "Use your own",
  changeShort: "Change",
  bring: (kind: Kind) => `Use your own ${plural(kind)}`,
  change: (kind: Kind) => `Change the ${plural(kind)}`,
  sheet: (kind: Kind) => `Your own ${plural(kind)}`,
  hints: {
    words: "This week’s spelling, family in-jokes, any language: one a line.",
    people: "One name a line. For more, use the columns name, category and aliases.",
    questions: "One question a line.",
    tiles: "Play in another language: fill in the sheet and bring it back.",
  },
  examples: {
    words: "trifle\nthe old caravan\nMonday",
    people: "Aunt Bea\nMarie Curie\nThe postman",
    questions: "If you were a sandwich, which would you be?",
    tiles: "hot, heiß\nhas legs, hat Beine",
  },
  chooseFile: "Choose a file",
  orDrop: "or drop it here: text, CSV, Excel, ods, JSON, Anki or Quizlet",
  paste: "Or paste a list",
  read: "Read my list",
  tileSheet: "Get the sheet to fill in",
  working: "Shuffling…",
  tooLarge: (megabytes: number) => `The file is too large: the limit is ${megabytes} MB.`,
  unreadable: "That file cannot be opened. If it is a folder, choose a file inside it.",
  question: (kind: Kind, choices: { value: string }[]) =>
    choices.length === 2 && choices.every(({ value }) => value.includes(":"))
      ? `Is that a heading, or one of the ${plural(kind)}?`
      : `Which of these holds the ${plural(kind)}?`,
  gridHint: "Tick what counts. Tap a card to mend it.",
  otherWays: "Read it another way",
  sheets: "Sheets",
  rows: "Rows",
  row: (number: number) => `Row ${number}`,
  column: (number: number) => `Column ${number}`,
  holds: {
    card: "Cards",
    name: "Part of the name",
    category: "Category",
    aliases: "Also right",
    note: "Players see this",
  } as Record<string, string>,
  unused: "Left out",
  marks: { duplicate: "Repeated", too_long: "Too long" } as Record<string, string>,
  lastColumn: "Tick another column first.",
  emptyCell: "Fill in this empty cell",
  mend: (cell: string) =>
    cell ? `Mend “${isolate(Array.from(cell).slice(0, 30).join(""))}”` : "Fill in",
  newText: "New text",
  save: "Save",
  remove: "Remove",
  restore: "As in the file",
  page: (start: number, shown: number, total: number) =>
    total ? `${figure(start + 1)}–${figure(start + shown)} of ${figure(total)}` : "",
  earlier: "Earlier rows",
  later: "Later rows",
  find: "Find a card",
  search: "Search",
  allRows: "Show all rows",
  noRows: "No row has that in it.",
  readFrom: "Read from",
  found: (kind: Kind, count: number) => `Found ${counted(kind, count)}`,
  covers: (turns: number) =>
    turns === 0
      ? "So few may come round again within a turn."
      : `Enough for ${count(turns, "turn")}, then they come round again.`,
  sample: "What was read",
  dropped: (count: number) => `Left out ${figure(count)}`,
  reasons: {
    blank: "as blank",
    duplicate: "as repeated",
    too_long: "as too long",
    heading: "as a title or a header",
    total: "as a total",
    other_list: "in another sheet or list",
    other_column: "in another column",
    no_card: "in a row with no card",
    note: "in the notes",
    removed: "by your choice",
    hidden: "as a hidden sheet",
  },
  botsKnow: (kind: Kind, known: number, count: number) => {
    if (known === count) return "Bots know all of these.";
    const rest = known ? "the rest" : "them";
    const gap =
      kind === "questions"
        ? `Their answers to ${rest} may be poor.`
        : `They cannot guess ${rest} or give clues for them.`;
    return `Bots know ${known ? figure(known) : "none"} of these. ${gap}`;
  },
  mix: "Mix with the built-in deck",
  unmix: "Use this deck alone",
  use: "Play with these",
  startAgain: "Back",
  nowPlaying: (kind: Kind) => `Your ${plural(kind)} are in the box!`,
  pasted: "A pasted list",
  pastedLabel: (first: string[]) => `${first.join(", ").slice(0, 40)}…`,
  download: "Download",
  putBack: (kind: Kind) => `Back to the built-in ${plural(kind)}`,
  isBack: (kind: Kind) => `The built-in ${plural(kind)} are back.`,
  print: "Print and play",
  printHint: "The whole game as a PDF. Print it on both sides at actual size, and cut it out.",
  games: { "kind-of": "Kind Of", "if-you-were": "If You Were" },
  game: "Game",
  paper: "Paper",
  papers: { a4: "A4", letter: "Letter" },
  withOwnDecks: "With this room’s decks",
  makePdf: "Make the PDF",
  printing: "Setting the type…",
  printed: "Your PDF is ready. Look in your downloads.",
};
