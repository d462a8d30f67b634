// What both peers share: the deck, and a judge that is simpler, so cheaper, than Parlour's.
export const SEATS = 8;
export const TURNS = 12;

// The load generator works the card out too, since it does not decode the peers' states.
export const cardFor = (turn) => [0, 1, 2, 3, 4, 5].map((place) => `secret${turn}${"abcdef"[place]}`);
export const giversOf = (turn) => [((turn - 1) % 4) * 2, ((turn - 1) % 4) * 2 + 1];
export const matches = (guess, word) => guess.trim().toLowerCase() === word;
