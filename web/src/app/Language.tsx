import { languages } from "catalogue";
import { Languages } from "lucide";
import { language, text } from "../text";
import { Select } from "../ui";

// As long as a browser will keep a cookie.
const KEPT_SECONDS = 400 * 24 * 60 * 60;

/** L1. The server reads the cookie to send the right page, and the page then tells its seats. */
function switchTo(tag: string) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `parlour-language=${tag}; max-age=${KEPT_SECONDS}; samesite=lax`;
  // A language in the address would outrank the cookie, and stands in for one that was refused.
  const query = document.cookie.includes(`parlour-language=${tag}`) ? "" : `?language=${tag}`;
  if (query === location.search) location.reload();
  else location.replace(location.pathname + query + location.hash);
}

export const LanguagePicker = () => (
  <Select
    label={text.app.language}
    icon={Languages}
    value={language}
    options={languages.map(({ tag, own }) => ({ value: tag, label: own, lang: tag }))}
    onChange={switchTo}
  />
);
