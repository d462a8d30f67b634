import { Languages } from "lucide";
import { DECK_LANGUAGES } from "../protocol";
import { language, text } from "../text";
import { Select } from "../ui";

type Props = { value: string; onChange: (tag: string) => void };

/** L4: the one language in which somebody's own cards are judged. */
export function DeckLanguage(props: Props) {
  const names = new Intl.DisplayNames([language], { type: "language" });
  const options = DECK_LANGUAGES.map((value) => ({ value, label: names.of(value) ?? value }));
  options.sort((a, b) => a.label.localeCompare(b.label, language));
  return <Select label={text.decks.language} icon={Languages} options={options} {...props} />;
}
