import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { catalogue, languages, pageIn } from "./catalogue.mjs";

const out = resolve(process.env.PARLOUR_STATIC || "../src/parlour/server/static");
const MAIN = "src/main.tsx";
const bundle = (language) =>
  build({
    entryPoints: [MAIN, "src/ui/favicon.svg"],
    outdir: join(out, "assets"),
    entryNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "copy", ".mp4": "dataurl" },
    target: ["chrome68", "ios14.5", "firefox126"],
    bundle: true,
    splitting: true,
    format: "esm",
    minify: true,
    metafile: true,
    write: false,
    plugins: [catalogue(language)],
  });
const bundles = await Promise.all(languages.map(bundle));

function write(path, contents) {
  const packed = gzipSync(contents, { level: 9 });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  writeFileSync(`${path}.gz`, packed);
  console.log(`${basename(path)}: ${packed.length} bytes compressed`);
}

const url = (path) => `assets/${basename(path)}`;

/** What a page names: its own files, and those of each folder that it may load later. */
function filesOf({ outputs }) {
  const scripts = (path) => [
    path,
    ...outputs[path].imports
      .filter(({ kind }) => kind === "import-statement")
      .flatMap(({ path }) => scripts(path)),
  ];
  const entry = (source) =>
    Object.keys(outputs).find((path) => outputs[path].entryPoint === source);
  // The entry only imports the file that the games import too, so the page goes straight there.
  const [, script, ...others] = scripts(entry(MAIN));
  if (others.length) throw new Error('Whatever loads later must import "catalogue/FOLDER" first.');
  const later = outputs[script].imports
    .filter(({ kind }) => kind === "dynamic-import")
    .map(({ path }) => [
      basename(dirname(outputs[path].entryPoint)),
      [...new Set(scripts(path))].filter((file) => file !== script).map(url),
    ]);
  return {
    js: url(script),
    // The games' styles are in it too.
    css: url(outputs[entry(MAIN)].cssBundle),
    svg: url(Object.keys(outputs).find((path) => path.endsWith(".svg"))),
    later: JSON.stringify(Object.fromEntries(later)).replaceAll('"', "&quot;"),
  };
}

function licenceNotices() {
  const folders = Object.keys(bundles[0].metafile.inputs).flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return `${name} ${version}\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}`;
  });
}

rmSync(join(out, "assets"), { recursive: true, force: true });
write(join(out, "assets", "licences.txt"), licenceNotices().join("\n\n"));
cpSync("public", join(out, "assets"), { recursive: true });
// Each language has a page and a script of its own, so that a device loads no other's words.
for (const [at, language] of languages.entries()) {
  const { outputFiles, metafile } = bundles[at];
  const files = filesOf(metafile);
  const page = readFileSync("index.html", "utf8").replace(
    /ASSET\.(\w+)/g,
    (_, kind) => files[kind],
  );
  for (const { path, contents } of outputFiles) {
    const wanted = page.includes(url(path)) || path.endsWith(".woff2");
    if (wanted && !existsSync(path)) write(path, contents);
  }
  write(
    join(out, language === "en" ? "index.html" : `index.${language}.html`),
    pageIn(language, page),
  );
}
