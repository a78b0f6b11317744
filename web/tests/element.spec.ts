/** `<typein-player>` in someone's own page. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  downloaded,
  dragged,
  expect,
  expectScreen,
  letRun,
  needsChromium,
  openBlog,
  type PlayerElement,
  playerOf,
  scratchFile,
  screenOf,
  test,
  textOf,
  timeOf,
  typein,
} from "./support";

needsChromium();

const MACHINES = ["zx81", "spectrum", "coco", "vic20"];
const ECHO = '10 INPUT A$\n20 PRINT "GOT ";A$\n30 GOTO 10';
const COUNT = "10 N=N+1:PRINT N:GOTO 10";

function tag(machine: string, listing: string, attributes = ""): string {
  return `<typein-player machine="${machine}" ${attributes}>\n${listing}\n</typein-player>`;
}

/** Puts the display's frames in the test's hands. */
async function takeDisplay(page: Page): Promise<(gap: number, count: number) => Promise<void>> {
  await page.addInitScript(() => {
    const waiting = new Map<number, FrameRequestCallback>();
    let requests = 0;
    let now = 0;
    window.requestAnimationFrame = (callback) => {
      waiting.set(++requests, callback);
      return requests;
    };
    window.cancelAnimationFrame = (request) => void waiting.delete(request);
    const showFrame = (gap: number): void => {
      const callbacks = [...waiting.values()];
      waiting.clear();
      now += gap;
      for (const callback of callbacks) {
        callback(now);
      }
    };
    Object.assign(window, { showFrame });
  });
  return (gap, count) =>
    page.evaluate(
      (frames) => {
        for (let frame = 0; frame < frames.count; frame++) {
          Reflect.get(window, "showFrame")(frames.gap);
        }
      },
      { gap, count },
    );
}

test("it plays a file, and says why it cannot", async ({ page, site }) => {
  await page.route(`${site}answer.bas`, (route) => route.fulfill({ body: "10 PRINT 6*7" }));
  await openBlog(page, site, '<typein-player src="answer.bas" machine="zx81"></typein-player>');
  const player = playerOf(page);
  await expectScreen(player, "42");
  await expect(player.getByRole("document")).toContainText("42");

  await player.evaluate((element) => element.setAttribute("src", "missing.bas"));
  await expect(page.getByRole("alert")).toContainText(/Cannot load missing.bas.*404/);
});

test("a file with several listings has a button for each", async ({ page, site }) => {
  const body = "Two for the ZX81.\n\n10 PRINT 111\n20 STOP\n\nAnd then this.\n\n10 PRINT 222\n";
  await page.route(`${site}two.txt`, (route) => route.fulfill({ body }));
  await openBlog(page, site, '<typein-player src="two.txt"></typein-player>');
  await page.getByRole("button", { name: /^Listing 2/ }).click();
  await expectScreen(playerOf(page), /^222/);
});

test("only the player that has focus takes the keys", async ({ page, site }) => {
  const small = 'style="width: 300px"';
  await openBlog(page, site, `${tag("coco", ECHO, small)}${tag("vic20", ECHO, small)}<input>`);
  const first = playerOf(page).first();
  const second = playerOf(page).last();
  await expectScreen(first, "?");
  await expectScreen(second, "?");
  await page.getByRole("textbox").pressSequentially("blog");
  await first.click();
  await page.keyboard.type("one\n");
  await second.click();
  await page.keyboard.type("two\n");
  await expectScreen(first, "GOT ONE");
  await expectScreen(second, "GOT TWO");
  expect(await screenOf(first)).not.toMatch(/BLOG|TWO/);
  expect(await screenOf(second)).not.toMatch(/BLOG|ONE/);

  await page.keyboard.press("Tab");
  await expect(second.getByRole("button").first()).toBeFocused();
});

test("a player that is out of sight stands still", async ({ page, site }) => {
  const counter = tag("vic20", COUNT);
  await openBlog(page, site, `${counter}<p style="height: 3000px"></p>${counter}`);
  const first = playerOf(page).first();
  const second = playerOf(page).last();
  await expectScreen(first, /\d\d\n/);
  const start = await timeOf(second);
  await letRun(first, 0.5);
  expect(await timeOf(second)).toBe(start);

  await second.scrollIntoViewIfNeeded();
  await expectScreen(second, /\d\d\n/);
  const stop = await timeOf(first);
  await letRun(second, 0.5);
  expect(await timeOf(first)).toBe(stop);
});

test("time is right on any display, and a gap is not made up", async ({ page, site }) => {
  const show = await takeDisplay(page);
  await openBlog(page, site, tag("spectrum", '10 PRINT "ON"\n20 GO TO 20'));
  const player = playerOf(page);
  await expect.poll(() => show(16, 10).then(() => screenOf(player))).toMatch(/^ON/);
  const secondsIn = async (gap: number, frames: number): Promise<number> => {
    const start = await timeOf(player);
    await show(gap, frames);
    return (await timeOf(player)) - start;
  };
  await show(16, 60);
  expect(await secondsIn(1000 / 60, 300)).toBeCloseTo(5, 1);
  expect(await secondsIn(1000 / 144, 720)).toBeCloseTo(5, 1);
  expect(await secondsIn(60_000, 1)).toBeLessThan(0.5);
  await player.evaluate((element: PlayerElement) => {
    element.playbackRate = 0.5;
  });
  expect(await secondsIn(1000 / 60, 120)).toBeCloseTo(1, 1);
});

test("pause, rewind, restart and full screen work", async ({ page, site }) => {
  await openBlog(page, site, tag("coco", COUNT));
  const player = playerOf(page);
  const press = (name: string): Promise<void> => page.getByRole("button", { name }).click();
  const count = async (): Promise<number> => Number((await screenOf(player)).match(/\d+/g)?.at(-2));
  await expect.poll(count).toBeGreaterThan(100);
  await press("Pause");
  const reached = await count();
  await page.waitForTimeout(300);
  expect(await count()).toBe(reached);
  await press("Rewind");
  expect(await count()).toBeLessThan(reached - 10);
  await page.keyboard.press("Control+p");
  await expect.poll(count).toBeGreaterThan(reached);
  const restarted = await player.evaluate((element: PlayerElement) => {
    element.restart();
    return element.screen;
  });
  expect(restarted).not.toMatch(/\d{3}\n/);
  await expect.poll(count).toBeGreaterThan(10);

  await press("Full screen");
  await expect.poll(() => player.evaluate((element) => element.matches(":fullscreen"))).toBe(true);
});

test("a gamepad and the arrows work the joystick", async ({ page, site }) => {
  await page.addInitScript(() => {
    const gamepad = { axes: [0, 0], buttons: [] };
    Object.assign(window, { gamepad });
    navigator.getGamepads = () => [gamepad as unknown as Gamepad];
  });
  await openBlog(page, site, tag("spectrum", '10 PRINT AT 0,0;"STICK ";IN 31;" ": GO TO 10'));
  const player = playerOf(page);
  await expectScreen(player, "STICK 0");
  await page.getByRole("button", { name: /joystick/ }).click();
  await page.keyboard.down("ArrowUp");
  await expectScreen(player, "STICK 8");
  await page.keyboard.up("ArrowUp");
  await page.evaluate(() => Reflect.get(window, "gamepad").axes.fill(1, 0, 1));
  await expectScreen(player, "STICK 1\n");
});

test("what the machine saves and prints can be downloaded", async ({ page, site }) => {
  await openBlog(page, site, tag("coco", '10 PRINT#-2,"ON PAPER"\n20 CSAVE "KEPT"'));
  const tape = await downloaded(page, page.getByRole("button", { name: /KEPT/i }));
  expect(typein("list", tape)).toContain('20 CSAVE "KEPT"');
  await expect(page.getByRole("img", { name: "The printer’s paper" })).toBeVisible();
  const text = await downloaded(page, page.getByRole("button", { name: "paper.txt" }));
  expect(textOf(text)).toBe("ON PAPER\n");
  const picture = await downloaded(page, page.getByRole("button", { name: "paper.png" }));
  expect(readFileSync(picture).subarray(1, 4).toString()).toBe("PNG");
});

test("a recording that is dropped on a player goes into its deck", async ({ page, site }) => {
  const tape = test.info().outputPath("answer.wav");
  typein("build", scratchFile("answer.bas", "10 PRINT 6*7"), "--machine", "coco", "-o", tape);
  await openBlog(page, site, tag("coco", ""));
  const player = playerOf(page);
  await expectScreen(player, "OK");
  await player.dispatchEvent("drop", { dataTransfer: await dragged(page, tape) });
  await expect(player.getByRole("status")).toContainText("answer is in the tape deck");
  await page.keyboard.type("cload\n");
  await expectScreen(player, /ANSWER.*OK/s);
});

test("the runner's notices show", async ({ page, site }) => {
  await openBlog(page, site, tag("coco", '10 CLOAD "REST"'));
  await expect(playerOf(page).getByRole("status")).toContainText('waits to load "REST"');
});

for (const machine of MACHINES) {
  test(`a script ends on the same screen as headless: ${machine}`, async ({ page, site }) => {
    const listing = "10 INPUT N\n20 FOR I=1 TO 9999\n30 PRINT INT(RND(1)*N);\n40 NEXT I";
    const script = 'wait key\ntype "1000\\n"\nwait 150\n';
    const headless = typein(
      ...["run", scratchFile("dice.bas", listing), "--headless", "--seed", "7"],
      ...["--machine", machine, "--from", "microsoft"],
      ...["--script", scratchFile("dice.test", script)],
    );
    await openBlog(page, site, tag(machine, listing, 'seed="7" from="microsoft"'));
    const player = playerOf(page);
    await letRun(player, 0);
    await player.evaluate((element: PlayerElement, text) => element.runScript(text), script);
    expect(headless).toMatch(/(\d.*){9}/s);
    expect(await screenOf(player)).toBe(headless);
  });
}
