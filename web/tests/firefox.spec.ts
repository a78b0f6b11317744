/** Playwright drives only its own build of Firefox, so Puppeteer drives the system's. */

import { launch } from "puppeteer-core";
import { FIREFOX } from "../tools/browsers";
import { buildPage, expect, needs, type PlayerElement, test } from "./support";

needs("Firefox", FIREFOX);

test("Firefox plays the one-file page, and runs the playground", async ({ site }) => {
  // Puppeteer's own profile turns off updates, telemetry and other background requests.
  const firefox = await launch({ browser: "firefox", executablePath: FIREFOX, timeout: 90_000 });
  try {
    const page = await firefox.newPage();
    const screen = (): Promise<string> =>
      page.$eval("typein-player", (player) => (player as PlayerElement).screen ?? "");
    await page.goto(buildPage("lightsout"));
    await expect.poll(screen).toContain("YOUR MOVE");
    await page.keyboard.type("2,2\n");
    await expect.poll(screen).toMatch(/MOVES +1/);

    await page.goto(`${site}#guess`);
    await expect.poll(screen).toContain("YOUR GUESS");
  } finally {
    await firefox.close();
  }
});
