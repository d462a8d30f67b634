import { app } from "./app";
import { decks } from "./decks";
import { ifYouWere } from "./ifYouWere";
import { kept } from "./kept";
import { kindOf } from "./kindOf";
import { net } from "./net";
import { ui } from "./ui";

/** Every word that the client shows. A translation is another value of this type. */
export const text = { ui, net, app, kindOf, ifYouWere, decks, kept };
