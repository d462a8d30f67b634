// What compiled sentences call. The functions in capitals are the ones that a Fluent file can name.

import { text } from "catalogue";

export function NUMBER(amount: number, { useGrouping = 1 } = {}) {
  return amount.toLocaleString(text.grammar.locale, { useGrouping: !!useGrouping });
}

export function DATETIME(seconds: number, format: Intl.DateTimeFormatOptions) {
  return new Date(seconds * 1000).toLocaleDateString(text.grammar.locale, format);
}

/** A parameter in a sentence. Right-to-left text must not reorder the words around it. */
export function show(value: string | number | null | undefined): string {
  if (typeof value === "number") return NUMBER(value);
  return value && /[\u0590-\u08ff\ufb1d-\ufefc]/.test(value)
    ? `\u2068${value}\u2069`
    : (value ?? "");
}

/** The case for a value itself, or else for a number's plural or ordinal category. */
export function select(
  value: string | number,
  cases: Record<string, string>,
  otherwise: string,
  rules?: Intl.PluralRulesOptions,
): string {
  const category =
    typeof value === "number" && new Intl.PluralRules(text.grammar.locale, rules).select(value);
  const found = Object.keys(cases).find((key) => key === String(value) || key === category);
  return cases[found ?? ""] ?? otherwise;
}

export const COUNT = (items: string[]) => items.length;

export const GIVEN = (value: unknown) => (value ? "yes" : "no");

export const JOIN = (items: string[], { separator }: { separator: string }) =>
  items.map(show).join(separator);

/** Names for a sentence: up to three, or two and how many more. */
export function NAMES(names: string[]): string {
  const [first = "", second = "", third = ""] = names;
  if (names.length > 3) return text.grammar.many(first, second, names.length - 2);
  if (names.length === 3) return text.grammar.three(first, second, third);
  return names.length === 2 ? text.grammar.two(first, second) : show(first);
}
