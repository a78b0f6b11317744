/** Takes the manual's pictures of the playground and of a one-file page. */

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { CHROMIUM_OPTIONS } from "./browsers";
import { serveSite } from "./server";
import { visit, waitForMachine } from "./visit";

const server = await serveSite(0);
const browser = await chromium.launch(CHROMIUM_OPTIONS);
const page = await browser.newPage({ viewport: { width: 1200, height: 720 } });

await visit(page, `${server.address}#sonar`);
await page.locator("typein-player").evaluate((player) => player.setAttribute("seed", "3"));
await page.keyboard.press("F9");
for (const [index, keys] of [" ", "22", "67", "45", "73", ""].entries()) {
  await waitForMachine(page, 6 + 3 * index);
  await page.keyboard.type(keys);
}
await page.screenshot({ path: "../docs/images/playground.png" });

await page.goto(`${server.address}#searchlight`);
await page.getByRole("button", { name: "Download" }).click();
const [download] = await Promise.all([
  page.waitForEvent("download"),
  page.getByRole("button", { name: "Web page" }).click(),
]);
await download.saveAs("build/picture.html");
await page.emulateMedia({ colorScheme: "dark" });
await page.goto(pathToFileURL("build/picture.html").href);
await waitForMachine(page, 10);
await page.screenshot({ path: "../docs/images/page.png" });

await browser.close();
await server.stop();
