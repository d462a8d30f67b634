export { DeckShelf } from "./DeckShelf";
export { LinkPage } from "./LinkPage";
export { PrintButton } from "./PrintButton";
