// Compiles a language's Fluent files to TypeScript, so that a device needs no parser and tsc checks
// every key and parameter. Run by itself, it writes English to where tsc looks for it.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parse } from "@fluent/syntax";

const FOLDER = "../src/parlour/languages";
const TYPES = {
  text: "string",
  number: "number",
  list: "string[]",
  flag: "boolean",
  optional: "string | number | null | undefined",
};

export const languages = readdirSync(FOLDER, { withFileTypes: true })
  .filter((entry) => ["messages", "cards"].some((it) => existsSync(join(FOLDER, entry.name, it))))
  .map((entry) => entry.name);

const AREAS = readdirSync(join(FOLDER, "en", "messages")).map((file) => basename(file, ".ftl"));

/** The folders that load later. Each one's index.ts begins with `import "catalogue/FOLDER"`. */
const LATER = readdirSync("src").filter((folder) => {
  const index = join("src", folder, "index.ts");
  return existsSync(index) && readFileSync(index, "utf8").includes(`"catalogue/${folder}"`);
});

/** The folder whose code brings an area along: kindOf for kindOf.ftl and kindOfIntro.ftl. */
const folderOf = (area) => LATER.find((folder) => area.startsWith(folder));

/** A file's sentences by key, which is `message` or `message.attribute`. */
function read(language, area) {
  const path = join(FOLDER, language, "messages", `${area}.ftl`);
  const sentences = new Map();
  if (!existsSync(path)) return sentences;
  for (const entry of parse(readFileSync(path, "utf8")).body) {
    if (entry.type === "Junk") throw new Error(`${path}: this is not Fluent:\n${entry.content}`);
    if (entry.type !== "Message") continue;
    const id = entry.id.name;
    for (const part of [entry, ...entry.attributes].filter(({ value }) => value)) {
      const key = part === entry ? id : `${id}.${part.id.name}`;
      if (sentences.has(key)) throw new Error(`${path}: ${key} is there twice`);
      sentences.set(key, { pattern: part.value, comment: entry.comment?.content ?? "" });
    }
  }
  return sentences;
}

/** A sentence as an expression that calls src/text/grammar.ts, and the variables that it reads. */
function translate(sentences, key) {
  const variables = new Set();
  const quote = JSON.stringify;
  const named = (name) => {
    if (!sentences.has(name)) throw new Error(`${name} is missing`);
    return code(sentences.get(name).pattern);
  };
  const options = (list) => list.map(({ name, value }) => `${quote(name.name)}: ${code(value)}`);

  function code(node) {
    switch (node.type) {
      case "Pattern":
        return node.elements.map(code).join(" + ");
      case "TextElement":
        return quote(node.value);
      case "StringLiteral":
      case "NumberLiteral":
        return quote(node.parse().value);
      case "Placeable":
        return node.expression.type === "VariableReference"
          ? `g.show(${code(node.expression)})`
          : code(node.expression);
      case "VariableReference":
        variables.add(node.id.name);
        return `$${node.id.name}`;
      case "MessageReference":
        return named(node.id.name + (node.attribute ? `.${node.attribute.name}` : ""));
      case "FunctionReference": {
        const { positional, named } = node.arguments;
        const given = [...positional.map(code), ...(named.length ? [`{${options(named)}}`] : [])];
        return `g.${node.id.name}(${given})`;
      }
      case "SelectExpression": {
        // As a selector, NUMBER() only says which plural rules apply.
        const { id, arguments: call, type } = node.selector;
        const isNumber = type === "FunctionReference" && id.name === "NUMBER";
        const cases = node.variants
          .filter((variant) => !variant.default)
          .map(({ key, value }) => `${quote(key.name ?? key.value)}: ${code(value)}`);
        const otherwise = code(node.variants.find((variant) => variant.default).value);
        const selector = code(isNumber ? call.positional[0] : node.selector);
        const rules = isNumber ? `, {${options(call.named)}}` : "";
        return `g.select(${selector}, {${cases}}, ${otherwise}${rules})`;
      }
      default:
        throw new Error(`a ${node.type} is not supported`);
    }
  }
  return { code: named(key), variables: [...variables] };
}

/** The parameters in the order of a call, from a comment such as `# $name, $turns (number)`. */
function parameters(comment, variables) {
  const line = comment.split("\n").find((line) => line.startsWith("$"));
  if (!line && variables.length > 1) throw new Error("a comment must list its parameters");
  const declared = line?.split(", ") ?? variables.map((name) => `$${name}`);
  return declared.map((entry) => {
    const [, name, type = "text"] = entry.match(/^(\$\w+)(?: \((\w+)\))?$/) ?? [];
    if (!name || !TYPES[type]) throw new Error(`“${entry}” is not a parameter`);
    return `${name}: ${TYPES[type]}`;
  });
}

function inEnglish(area) {
  const sentences = read("en", area);
  const onScreen = area !== "server" && !area.startsWith("print");
  return [...sentences].map(([key, { comment }]) => {
    try {
      const { code, variables } = translate(sentences, key);
      return { key, code, variables, takes: onScreen ? parameters(comment, variables) : [] };
    } catch (error) {
      throw new Error(`en/messages/${area}.ftl, ${key}: ${error.message}`);
    }
  });
}

const ENGLISH = Object.fromEntries(AREAS.map((area) => [area, inEnglish(area)]));

/** A file's sentences. One that is missing, or no longer fits its English, stays English. */
function inLanguage(language, area) {
  if (language === "en") return ENGLISH[area];
  const sentences = read(language, area);
  return ENGLISH[area].map((english) => {
    if (!sentences.has(english.key)) return english;
    try {
      const { code, variables } = translate(sentences, english.key);
      const unknown = variables.find((name) => !english.variables.includes(name));
      if (unknown) throw new Error(`there is no parameter $${unknown}`);
      return { ...english, code, variables };
    } catch (error) {
      console.warn(`${language}/messages/${area}.ftl, ${english.key}: ${error.message}`);
      return english;
    }
  });
}

function forScreens(sentences) {
  const tree = {};
  for (const { key, code, takes } of sentences) {
    const [id, attribute] = key.split(".");
    if (attribute && typeof tree[id] === "string")
      throw new Error(`${id} has a value and attributes`);
    const value = takes.length ? `(${takes.join(", ")}): string => ${code}` : code;
    tree[id] = attribute ? { ...tree[id], [attribute]: value } : value;
  }
  return tree;
}

/** The server's sentences come with their parameters by name. */
function fromServer(sentences) {
  const entry = ({ key, code, variables }) => [
    key,
    `({${variables.map((name) => `${name}: $${name}`)}}) => ${code}`,
  ];
  return Object.fromEntries(sentences.map(entry));
}

function source(tree) {
  if (typeof tree === "string") return tree;
  const lines = Object.entries(tree).map(([key, value]) => `"${key}": ${source(value)},\n`);
  return `{\n${lines.join("")}}`;
}

const GRAMMAR = 'import * as g from "../text/grammar";';

function screensIn(language, areas) {
  const shown = areas.filter((area) => area !== "server" && !area.startsWith("print"));
  return source(
    Object.fromEntries(shown.map((area) => [area, forScreens(inLanguage(language, area))])),
  );
}

/** Every language, by the name that it gives itself and by the one that `reader` gives it. */
function languageNames(reader) {
  const name = (tag, to) => new Intl.DisplayNames(to, { type: "language" }).of(tag);
  const titled = (words) => words[0].toUpperCase() + words.slice(1);
  return languages
    .map((tag) => ({ tag, own: titled(name(tag, tag)), name: name(tag, reader) }))
    .sort((a, b) => a.own.localeCompare(b.own));
}

/** What a language calls each tile. English needs none, since its names are the ids. */
function tileNames(language) {
  const path = join(FOLDER, language, "cards", "tiles.tsv");
  const rows = existsSync(path) ? readFileSync(path, "utf8").trim().split(/\r?\n/).slice(1) : [];
  return Object.fromEntries(rows.map((row) => row.split("\t")));
}

function compile(language, areas) {
  // The server sends its English along, so an English device need not load it.
  const server = language === "en" ? {} : fromServer(inLanguage(language, "server"));
  return `${GRAMMAR}
export const text = ${screensIn(language, areas)};
export const languages = ${JSON.stringify(languageNames(language))};
export const tiles: Record<string, string> = ${JSON.stringify(tileNames(language))};
export const server: Record<string, (params: Record<string, unknown>) => string> = ${source(server)};
`;
}

/** Importing main.tsx keeps the first load in one file, not one for each set of games that share it. */
const compileLater = (language, areas) => `import "../main";
${GRAMMAR}
import { text } from "catalogue";
Object.assign(text, ${screensIn(language, areas)});
`;

/** The bundler's way to find "catalogue" and "catalogue/FOLDER". */
export const catalogue = (language) => ({
  name: "catalogue",
  setup(build) {
    build.onResolve({ filter: /^catalogue(\/|$)/ }, ({ path }) => ({
      path,
      namespace: "catalogue",
    }));
    build.onLoad({ filter: /./, namespace: "catalogue" }, ({ path }) => {
      const [, folder] = path.split("/");
      const areas = AREAS.filter((area) => folderOf(area) === folder);
      const contents = (folder ? compileLater : compile)(language, areas);
      return { contents, loader: "ts", resolveDir: "src/text" };
    });
  },
});

/** index.html, with its own few words in a language. */
export function pageIn(language, html) {
  const words = (area, key) =>
    (read(language, area).get(key) ?? read("en", area).get(key)).pattern.elements[0].value;
  return html
    .replace('lang="en"', `lang="${language}"`)
    .replace("NO_SCRIPT", () => words("ui", "noScript"))
    .replaceAll("TAGLINE", () => words("app", "tagline").replaceAll('"', "&quot;"));
}

if (basename(process.argv[1]) === "catalogue.mjs") {
  for (const language of languages) for (const area of AREAS) inLanguage(language, area);
  mkdirSync("src/generated", { recursive: true });
  writeFileSync("src/generated/catalogue.ts", compile("en", AREAS));
}
