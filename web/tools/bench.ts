/** Measures what the playground downloads, and how fast each machine runs on a slow computer. */

import { statSync } from "node:fs";
import { type CDPSession, chromium, type Page } from "@playwright/test";
import type { PlayerElement } from "../tests/support";
import { CHROMIUM_OPTIONS } from "./browsers";
import { serveSite } from "./server";
import { firstPictureBytes, visit } from "./visit";

const THROTTLE = 4;
const SECONDS = 8;
/** Examples that draw without a pause. */
const BUSY = { ZX81: "quilt", Spectrum: "visitors", CoCo: "kaleidoscope", "VIC-20": "bounce" };

/** The machine's seconds in one of ours. */
function speed(page: Page, rate: number): Promise<number> {
  return page.locator("typein-player").evaluate(
    async (player: PlayerElement, { rate, seconds }) => {
      player.playbackRate = rate;
      const start = { machine: player.currentTime, ours: performance.now() };
      await new Promise((resolve) => setTimeout(resolve, seconds * 1000));
      return ((player.currentTime - start.machine) * 1000) / (performance.now() - start.ours);
    },
    { rate, seconds: SECONDS },
  );
}

/** The CPU time of the page's main thread, which other load on the computer hardly changes. */
async function cpuSeconds(devtools: CDPSession): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime")?.value ?? Number.NaN;
}

const server = await serveSite(0);
const browser = await chromium.launch(CHROMIUM_OPTIONS);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
console.log(`Chromium ${browser.version()}`);
console.log(`First picture: ${await firstPictureBytes(page, server.address)} bytes, gzipped`);
console.log(`One-file page: ${statSync("site/page-template.html").size} bytes, and its program`);
console.log(
  `\n| machine, CPU throttled ${THROTTLE} times | at normal speed | in turbo | share of a core, unthrottled |`,
);
console.log("|---|---|---|---|");
const devtools = await page.context().newCDPSession(page);
await devtools.send("Performance.enable");
for (const [machine, example] of Object.entries(BUSY)) {
  await visit(page, `${server.address}#${example}`);
  // A key turns the sound on.
  await page.keyboard.press("Shift");
  const before = await cpuSeconds(devtools);
  const played = (await speed(page, 1)) * SECONDS;
  const share = ((await cpuSeconds(devtools)) - before) / played;
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  const normal = await speed(page, 1);
  const turbo = await speed(page, Infinity);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const figures = [normal.toFixed(2), turbo.toFixed(1), `${(share * 100).toFixed(1)}%`];
  console.log(`| ${machine} | ${figures.join(" | ")} |`);
}
await browser.close();
await server.stop();
