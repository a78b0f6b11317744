/** The playground's editor. */

import { firstPictureBytes } from "../tools/visit";
import { Playground } from "./playground";
import { expect, expectScreen, letRun, needsChromium, test } from "./support";

needsChromium();

test("it opens on a game, and every example runs with no fault", async ({ page, site }) => {
  test.slow();
  const { player, notice, button } = await Playground.open(page, site);
  await expectScreen(player, "S O N A R");
  await button("Library").click();
  const cards = page.locator("#library .card");
  await expect(cards.locator("canvas")).toHaveCount(16);
  await page.keyboard.press("Escape");
  await player.getByLabel("Speed").selectOption("Turbo");
  for (const card of await cards.all()) {
    await button("Library").click();
    const title = await card.locator("strong").innerText();
    await card.click();
    await expect(page.getByLabel("Title")).toHaveValue(title);
    await letRun(player, 12);
    await expect(notice).toBeHidden();
    await expect(page.locator("#faults")).toHaveText("No faults");
    await expect(page.locator(".basic-stopped")).toHaveCount(0);
  }
});

test("a listing is coloured, checked, completed and run", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  await playground.write("Spectrum", '10 PRNT "HI"');
  await expect(page.locator(".cm-lintRange-error").first()).toBeVisible();
  await expect(page.locator("#faults")).toHaveText("1 error");
  await page.keyboard.press("Control+Enter");
  await expect(playground.notice).toContainText("PRNT");

  await page.keyboard.press("Control+a");
  await page.keyboard.type("10 PRI");
  await page.getByRole("option", { name: /^PRINT/ }).click();
  await page.keyboard.type(' "HI');
  await playground.button("Graphics").click();
  await page.locator("#palette button").first().click();
  await page.keyboard.type('"');
  await expect(page.locator(".basic-keyword")).toHaveText("PRINT");
  await expect(page.locator(".basic-escape")).toHaveCount(1);
  await expect(page.locator("#faults")).toHaveText("No faults");
  await playground.run(/^HI.*0 OK/s);
});

test("a BASIC error marks its line, also after characters beyond ASCII", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  await playground.write("ZX81", '10 PRINT "£££££▌▌▌▌▌"\n20 LET A=0\n30 PRINT 1/A\n40 STOP');
  await playground.run("6/30");
  await expect(page.locator(".basic-stopped")).toHaveText("30 PRINT 1/A");
});

test("Renumber keeps the jumps", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  await playground.write("CoCo", "1 GOTO 7\n7 END");
  await playground.button("Renumber").click();
  await expect(playground.editor.locator(".cm-line")).toHaveText(["10 GOTO 20", "20 END"]);
});

test("another machine shows the port, and the listing stays", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  const listing = '10 A$="HELLO":PRINT LEFT$(A$,4)';
  await playground.write("VIC-20", listing);
  await playground.button("ZX81").click();
  await expectScreen(playground.player, /^HELL\n/);
  await expect(page.getByRole("textbox", { name: "The ported listing" })).toContainText("LET A$");
  await expect(page.getByRole("list", { name: "Notes" })).toContainText(/ported/i);
  await playground.button("As written").click();
  await expect(playground.editor).toHaveText(listing);
});

test("a bundled game has its own listing for another machine", async ({ page, site }) => {
  const { button, editor, player } = await Playground.open(page, `${site}#searchlight`);
  await button("VIC-20").click();
  await expect(editor).toContainText("PEEK(197)");
  await expect(button("As written")).toBeHidden();
  await expectScreen(player, "CROSS THE FIELD");
  await expect(player.getByRole("button", { name: "M", exact: true })).toBeVisible();
});

test("a choice in the notes is kept with the draft", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  await playground.write("CoCo", '10 PRINT "RND";INT(RND(1)*1000)');
  await playground.run("RND");
  await playground.button("Run it as it is").click();
  await expectScreen(playground.player, "RND 1000");
  await page.reload();
  await expectScreen(playground.player, "RND 1000");
});

test("the first picture needs at most 1.5 MB, gzipped", async ({ page, site }) => {
  expect(await firstPictureBytes(page, site)).toBeLessThanOrEqual(1_500_000);
});

test("Tab reaches every control", async ({ page, site }) => {
  await Playground.open(page, site);
  const controls = page.locator(":is(button, select, input, a):visible:not([tabindex='-1'])");
  const count = await controls.count();
  await controls.evaluateAll((all) => {
    for (const control of all) {
      control.addEventListener("focus", () => control.setAttribute("data-reached", ""));
    }
  });
  for (let press = 0; press < count + 8; press++) {
    await page.keyboard.press("Tab");
  }
  await expect(page.locator("[data-reached]")).toHaveCount(count);
});
