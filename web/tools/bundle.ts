/** Makes the site and the one-file page's template, from src/ and the engines in build/. */

import { createHash } from "node:crypto";
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { type BuildOptions, build, type Plugin } from "esbuild";

const SITE = "site";
const ENGINES = "./build/engines";
/** The `typein` command embeds this file if it is there. */
const COMMAND_TEMPLATE = "../crates/typein/page/template.html";

/** `import source from "./file?text"` gives the file, bundled by itself, as a string. */
const textImports: Plugin = {
  name: "text imports",
  setup(bundler) {
    bundler.onResolve({ filter: /\?text$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace("?text", "")),
      namespace: "text",
    }));
    bundler.onLoad({ filter: /./, namespace: "text" }, async ({ path }) => ({
      contents: await bundled(path),
      loader: "text",
    }));
  },
};

const COMMON: BuildOptions = {
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
  legalComments: "none",
  loader: { ".svg": "text", ".bas": "text" },
  // tsconfig.json's paths lead to the engines' types, and these to their code.
  alias: {
    "#engine": `${ENGINES}/editor_engine.js`,
    "#files-engine": `${ENGINES}/files_engine.js`,
    "#page-engine": `${ENGINES}/page_engine.js`,
  },
  tsconfigRaw: {},
  plugins: [textImports],
};

async function bundled(entry: string): Promise<string> {
  const made = await build({ ...COMMON, entryPoints: [entry], write: false });
  return made.outputFiles.map((file) => file.text).join("");
}

/** The notices that must go with the npm packages that are bundled. */
async function licences(names: string[]): Promise<string> {
  const texts = names.map(async (name) => {
    const text = await readFile(`node_modules/${name}/LICENSE`, "utf8");
    return `${name}\n\n${text.trim()}`;
  });
  const own = await readFile("../LICENSE", "utf8");
  const crates = "The engine is linked with Rust crates under their own licences: see Cargo.lock.";
  return [`typein\n\n${own}\n${crates}`, ...(await Promise.all(texts))].join("\n\n\n* * *\n\n");
}

async function bundledPackages(): Promise<string[]> {
  const lock: { packages: Record<string, { dev?: boolean }> } = JSON.parse(
    await readFile("package-lock.json", "utf8"),
  );
  return Object.entries(lock.packages)
    .filter(([path, { dev }]) => path !== "" && !dev)
    .map(([path]) => path.replace("node_modules/", ""));
}

async function pageTemplate(): Promise<string> {
  const wasm = await readFile(`${ENGINES}/page_engine_bg.wasm`);
  const packed = deflateSync(wasm, { level: 9, memLevel: 9 }).toString("base64");
  const style = await bundled("src/page/page.css");
  const script = await bundled("src/page/main.ts");
  const notices = await licences(["lucide-static"]);
  const scripts = [
    `<script type="text/plain" id="engine">${packed}</script>`,
    `<script type="module">${script}</script>`,
    `<script type="text/plain" id="licences">${notices}</script>`,
  ];
  return (await readFile("src/page/page.html", "utf8"))
    .replace("<!-- %STYLE% -->", () => `<style>${style}</style>`)
    .replace("<!-- %SCRIPTS% -->", () => scripts.join("\n"));
}

async function playgroundPage(engineFile: string): Promise<string> {
  let page = (await readFile("src/playground/index.html", "utf8")).replace("%ENGINE%", engineFile);
  for (const [mark, name] of page.matchAll(/<i data-icon="(.+?)"><\/i>/g)) {
    const file = await readFile(`node_modules/lucide-static/icons/${name}.svg`, "utf8");
    const svg = file.slice(file.indexOf("<svg")).replace(/\s+/g, " ").trim();
    page = page.replace(mark, svg.replace(/class=".*?"/, 'class="icon" aria-hidden="true"'));
  }
  return page;
}

/** Its name changes with its contents, so that a script never meets another release's engine. */
async function writeEngine(kind: string): Promise<string> {
  const wasm = await readFile(`${ENGINES}/${kind}_engine_bg.wasm`);
  const name = `${kind}-${createHash("sha256").update(wasm).digest("hex").slice(0, 8)}.wasm`;
  await writeFile(`${SITE}/${name}`, wasm);
  return name;
}

async function writeSite(template: string): Promise<void> {
  await mkdir(SITE, { recursive: true });
  for (const old of await readdir(SITE)) {
    await rm(`${SITE}/${old}`);
  }
  const editorEngine = await writeEngine("editor");
  const filesEngine = await writeEngine("files");
  await build({
    ...COMMON,
    entryPoints: [
      { in: "src/embed/element.ts", out: "typein" },
      { in: "src/playground/main.ts", out: "playground" },
      { in: "src/playground/playground.css", out: "playground" },
    ],
    define: {
      EDITOR_ENGINE: JSON.stringify(editorEngine),
      FILES_ENGINE: JSON.stringify(filesEngine),
    },
    loader: { ...COMMON.loader, ".woff2": "file" },
    outdir: SITE,
  });
  await writeFile(`${SITE}/index.html`, await playgroundPage(editorEngine));
  await writeFile(`${SITE}/page-template.html`, template);
  await writeFile(`${SITE}/licences.txt`, await licences(await bundledPackages()));
  await copyFile("src/playground/icon.svg", `${SITE}/icon.svg`);
}

const template = await pageTemplate();
await writeSite(template);
// An unchanged file keeps its date, so that Cargo does not build the command again.
if (template !== (await readFile(COMMAND_TEMPLATE, "utf8").catch(() => ""))) {
  await writeFile(COMMAND_TEMPLATE, template);
}
