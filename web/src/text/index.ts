import { app } from "./app";
import { decks } from "./decks";
import { ifYouWere } from "./ifYouWere";
import { kindOf } from "./kindOf";
import { ui } from "./ui";

/** Every word that the client shows. A translation is another value of this type. */
export const text = { ui, app, kindOf, ifYouWere, decks };
