// What tools/bundle.ts makes of imports that are not code.

declare module "*.svg" {
  const markup: string;
  export default markup;
}

declare module "*.bas" {
  const listing: string;
  export default listing;
}

declare module "*?text" {
  /** A style sheet or a script, bundled by itself. */
  const source: string;
  export default source;
}

/** The names of the WebAssembly files that lie beside the bundle. */
declare const EDITOR_ENGINE: string;
declare const FILES_ENGINE: string;
