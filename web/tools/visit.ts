/** Opens the playground as a visitor does. */

import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";

/** Waits until the machine has been on for this long. */
export async function waitForMachine(page: Page, seconds: number): Promise<void> {
  await page.waitForFunction(
    (time) => Reflect.get(document.querySelector("typein-player") ?? {}, "currentTime") > time,
    seconds,
  );
}

export async function visit(page: Page, address: string): Promise<void> {
  await page.goto("about:blank");
  await page.goto(address);
  await waitForMachine(page, 4);
}

/** All that a first visit fetches, each file gzipped as a server would. */
export async function firstPictureBytes(page: Page, site: string): Promise<number> {
  const addresses = new Set<string>();
  page.on("request", (request) => addresses.add(request.url()));
  await visit(page, site);
  let total = 0;
  for (const address of [...addresses].filter((each) => each.startsWith(site))) {
    total += gzipSync(await (await fetch(address)).arrayBuffer()).length;
  }
  return total;
}
