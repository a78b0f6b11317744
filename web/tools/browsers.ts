/** The browsers that tests and benchmarks drive: the system's own, with no downloads. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function onPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const CHROMIUM = process.env.CHROMIUM ?? onPath("chromium", "google-chrome");
export const FIREFOX = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

export const CHROMIUM_OPTIONS = {
  executablePath: CHROMIUM,
  args: [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
  ],
};
