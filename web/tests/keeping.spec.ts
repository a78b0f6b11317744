/** Drafts and links: nothing that was typed is lost. */

import { deflateSync } from "node:zlib";
import { Playground } from "./playground";
import { expect, expectScreen, needsChromium, openBlog, test, textOf } from "./support";

needsChromium();

const LINK = textOf("tests/fixtures/link-v1.txt").trim();

function linkOf(json: string): string {
  return `v1:${deflateSync(json).toString("base64url")}`;
}

test("a draft outlasts a reload and a closed tab", async ({ page, context, site }) => {
  const playground = await Playground.open(page, site);
  await playground.write("CoCo", '10 PRINT "KEPT"');
  await page.reload();
  await expectScreen(playground.player, /KEPT\nOK/);
  await playground.editor.click();
  await page.keyboard.type(";42");
  await page.close();
  const later = await Playground.open(await context.newPage(), site);
  await expect(later.editor).toHaveText('10 PRINT "KEPT";42');
});

test("two tabs with one draft keep each other's work", async ({ page, context, site }) => {
  const first = await Playground.open(page, site);
  await first.write("CoCo", "10 REM A");
  const second = await Playground.open(await context.newPage(), site);
  await second.editor.click();
  await second.page.keyboard.type("B");
  await expect(first.editor).toHaveText("10 REM AB");
});

test("a browser that keeps nothing says so", async ({ page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  const playground = await Playground.open(page, site);
  await playground.write("CoCo", "10 PRINT 6*7");
  await expect(page.locator("#kept")).toHaveText("Not saved");
  await playground.run("42");
});

test("a shared link runs, and never replaces the visitor's draft", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  const shared = '10 PRINT "</script><img src=x>£"';
  await playground.write("Spectrum", shared);
  await page.getByLabel("Title").fill("<img src=x>");
  const link = await playground.shareLink();
  await page.evaluate(() => localStorage.clear());
  await playground.write("ZX81", "10 REM MINE");

  await page.goto(link);
  await expectScreen(playground.player, "</script><img src=x>£");
  await expect(playground.editor).toHaveText(shared);
  await playground.editor.click();
  await page.keyboard.type(";1");
  await playground.button("Library").click();
  await expect(page.locator(".draft strong")).toHaveText(["<img src=x>", "Untitled"]);
  await expect(page.locator("img")).toHaveCount(0);
  await page.locator(".draft").last().click();
  await expect(playground.editor).toHaveText("10 REM MINE");
});

test("the markup that Share gives plays in another page", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  await playground.write("Spectrum", '10 IF 1<2 THEN PRINT "</typein-player>&amp;"');
  await playground.button("Share").click();
  const markup = page.getByRole("textbox", { name: /^In your own page/ });
  await expect(markup).toBeVisible();
  await openBlog(page, site, await markup.inputValue());
  await expectScreen(playground.player, "</typein-player>&amp;");
});

test("links and drafts of version 1 open", async ({ page, site }) => {
  const playground = await Playground.open(page, `${site}#${LINK}`);
  await expectScreen(playground.player, /VERSION ONE.*0 OK/s);
  await expect(page.getByLabel("Title")).toHaveValue("First £ link");

  const draft = textOf("tests/fixtures/draft-v1.json");
  await page.evaluate((json) => localStorage.setItem("typein.draft.first", json), draft);
  await page.goto(site);
  await expect(page.getByLabel("Title")).toHaveValue("First £ draft");
  await expectScreen(playground.player, /VERSION ONE.*0 OK/s);
});

test("a bad link says what is wrong with it", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  await playground.write("ZX81", "10 REM MINE");
  const cases: [string, string][] = [
    [LINK.slice(0, -9), "damaged or cut short"],
    [`${LINK.slice(0, 30)}AAAA${LINK.slice(34)}`, "damaged or cut short"],
    [linkOf('{"title":"","text":"","machine":"pet"}'), "damaged or cut short"],
    [linkOf(" ".repeat(20 << 20)), "holds too much"],
    [`v1:${"A".repeat(70_000)}`, "too long"],
    ["v2:AAAA", "later version"],
    ["nonsense", "damaged"],
  ];
  for (const [fragment, message] of cases) {
    await page.goto(`${site}#${fragment}`);
    await expect(playground.notice).toContainText(message);
    await expect(playground.editor).toHaveText("10 REM MINE");
    await playground.notice.getByRole("button", { name: "Close" }).click();
  }
});
