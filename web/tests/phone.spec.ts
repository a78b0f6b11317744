/** A small phone, with fingers and no keyboard. */

import type { Locator, Page } from "@playwright/test";
import { Playground } from "./playground";
import {
  buildPage,
  expect,
  expectScreen,
  letRun,
  needsChromium,
  openBlog,
  playerOf,
  test,
} from "./support";

needsChromium();

const WIDTH = 360;

test.use({ viewport: { width: WIDTH, height: 740 }, hasTouch: true, isMobile: true });

async function expectNoSidewaysScroll(page: Page): Promise<void> {
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(WIDTH);
}

function key(page: Page, group: string | RegExp, name: string): Locator {
  return page.getByRole("group", { name: group }).getByRole("button", { name, exact: true });
}

test("a game is played on its pad", async ({ page }) => {
  await page.goto(buildPage("lightsout"));
  await expectScreen(playerOf(page), "YOUR MOVE");
  await letRun(playerOf(page), 1);
  for (const name of ["2", ",", "3", "Enter"]) {
    await key(page, /program reads/, name).tap();
  }
  await expectScreen(playerOf(page), /MOVES +1/);
  await expectNoSidewaysScroll(page);
});

test("several fingers hold several keys", async ({ page, context, site }) => {
  const listing = '10 PRINT AT 0,0;"DOWN ";31-(IN 65022-32*INT (IN 65022/32));" ": GO TO 10';
  const viewport = '<meta name="viewport" content="width=device-width">';
  const markup = `${viewport}<typein-player machine="spectrum">${listing}</typein-player>`;
  await openBlog(page, site, markup);
  await expectScreen(playerOf(page), "DOWN 0");
  await page.getByRole("button", { name: "The machine’s keyboard" }).tap();
  const touchPoints = [];
  for (const [id, name] of ["A", "D"].entries()) {
    const box = await key(page, "The machine’s keyboard", name).boundingBox();
    touchPoints.push({ id, x: (box?.x ?? 0) + 10, y: (box?.y ?? 0) + 10 });
  }
  const screen = await context.newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expectScreen(playerOf(page), "DOWN 5");
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expectScreen(playerOf(page), "DOWN 0");
});

test("nothing in the playground scrolls sideways", async ({ page, site }) => {
  const { button } = await Playground.open(page, `${site}#guess`);
  await button("The machine’s keyboard").tap();
  await button("Graphics").tap();
  for (const machine of ["ZX81", "Spectrum", "CoCo", "VIC-20"]) {
    await button(machine).tap();
    await expectNoSidewaysScroll(page);
    for (const part of await page.locator("#desk, .keyboard, .toolbar").all()) {
      expect(await part.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
    }
  }
  for (const name of ["Library", "Share", "Download"]) {
    await button(name).tap();
    await expect(page.locator("dialog[open], :popover-open")).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("Escape");
  }
});
