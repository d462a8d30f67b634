export { DeckShelf } from "./DeckShelf";
export { PrintButton } from "./PrintButton";
