import "catalogue/daily";

export { Page } from "./Page";
