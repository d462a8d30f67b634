import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

const out = resolve(process.env.PARLOUR_STATIC || "../src/parlour/server/static");
const { outputFiles, metafile } = await build({
  entryPoints: [process.argv[2] ?? "src/main.tsx", "src/ui/favicon.svg"],
  outdir: join(out, "assets"),
  entryNames: "[name]-[hash]",
  loader: { ".woff2": "file", ".svg": "copy", ".mp4": "dataurl" },
  target: "chrome68",
  bundle: true,
  minify: true,
  metafile: true,
  write: false,
});

function write(path, contents) {
  const packed = gzipSync(contents, { level: 9 });
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
  writeFileSync(`${path}.gz`, packed);
  console.log(`${basename(path)}: ${packed.length} bytes compressed`);
}

function assetUrl(_placeholder, extension) {
  return `assets/${basename(outputFiles.find((file) => file.path.endsWith(extension)).path)}`;
}

function licenceNotices() {
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return `${name} ${version}\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}`;
  });
}

rmSync(join(out, "assets"), { recursive: true, force: true });
for (const file of outputFiles) write(file.path, file.contents);
write(join(out, "assets", "licences.txt"), licenceNotices().join("\n\n"));
write(
  join(out, "index.html"),
  readFileSync("index.html", "utf8").replace(/ASSET(\.\w+)/g, assetUrl),
);
