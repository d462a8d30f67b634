import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { catalogue, languages, pageIn } from "./catalogue.mjs";

const out = resolve(process.env.PARLOUR_STATIC || "../src/parlour/server/static");
const bundle = (language) =>
  build({
    entryPoints: [process.argv[2] ?? "src/main.tsx", "src/ui/favicon.svg"],
    outdir: join(out, "assets"),
    entryNames: "[name]-[hash]",
    loader: { ".woff2": "file", ".svg": "copy", ".mp4": "dataurl" },
    target: ["chrome68", "ios14.5", "firefox126"],
    bundle: true,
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

function assetUrl(outputFiles, extension) {
  return `assets/${basename(outputFiles.find((file) => file.path.endsWith(extension)).path)}`;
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
  const { outputFiles } = bundles[at];
  for (const file of outputFiles) write(file.path, file.contents);
  const page = readFileSync("index.html", "utf8").replace(/ASSET(\.\w+)/g, (_, extension) =>
    assetUrl(outputFiles, extension),
  );
  write(
    join(out, language === "en" ? "index.html" : `index.${language}.html`),
    pageIn(language, page),
  );
}
