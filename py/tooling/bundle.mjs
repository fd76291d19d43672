// Bundles web/ into a folder. Prints the style with its fonts inside, for equipoise.html.
import { readdirSync } from "node:fs";
import { build } from "esbuild";

const [outdir] = process.argv.slice(2);
/** @type {import("esbuild").BuildOptions} */
const common = { bundle: true, minify: true, format: "esm", outdir, entryNames: "[name]" };
// The general styles come first, so that a page's own can override them.
const sheets = ["styles", "ui", "figures", "pages"].flatMap((folder) =>
  readdirSync(`web/${folder}`, { recursive: true, encoding: "utf8" })
    .filter((name) => /(^|[\\/])[^.\\/]+\.css$/.test(name))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .sort(),
);
/** @type {import("esbuild").BuildOptions} */
const styles = {
  ...common,
  outdir: undefined,
  outfile: `${outdir}/style.css`,
  stdin: {
    contents: sheets.map((sheet) => `@import "./${sheet}";`).join(""),
    resolveDir: "web",
    loader: "css",
  },
};

const [css] = await Promise.all([
  build({ ...styles, loader: { ".woff2": "dataurl" }, write: false }),
  build({ ...common, entryPoints: ["web/main.js"] }),
  build({ ...common, entryPoints: ["web/engine/worker.js"], external: ["node:*", "ws"] }),
  build({ ...common, entryPoints: ["web/offline/service-worker.js"] }),
  build({ ...styles, loader: { ".woff2": "file" }, assetNames: "[name]" }),
]);

console.log(css.outputFiles[0].text);
