/** What comes into the playground, and what goes out of it. */

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Playground } from "./playground";
import {
  downloaded,
  expect,
  expectScreen,
  needsChromium,
  scratchFile,
  test,
  textOf,
  typein,
} from "./support";

needsChromium();

const ARTICLE = `<html><h1>A sum for the VIC-20</h1><p>Type this in, and run it.</p>
<pre>10 A=6:B=7\n20 IF A&lt;B THEN PRINT A*B</pre><p>That was easy.</p></html>`;

test("a pasted page gives its listing, and leaves the draft", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  await playground.write("ZX81", "10 REM MINE\n");
  await playground.paste("20 REM MORE");
  await expect(playground.editor).toContainText("20 REM MORE");
  await playground.paste(ARTICLE);
  await expectScreen(playground.player, /42.*READY/s);
  await expect(playground.editor).toHaveText("10 A=6:B=720 IF A<B THEN PRINT A*B");
  await page.goBack();
  await expect(playground.editor).toHaveText("10 REM MINE20 REM MORE");
});

test("lines that are pasted into the machine can be edited", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  await playground.write("CoCo", "");
  await expectScreen(playground.player, "OK");
  await playground.player.click();
  await playground.paste("10 PRINT 6*7\nRUN\n");
  await expectScreen(playground.player, "42");
  await playground.button("Edit what is in memory").click();
  await expect(playground.editor).toHaveText("10 PRINT 6*7");
});

test("dropped files run, ask or say what is wrong", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  const { player, editor, notice } = playground;
  const tape = test.info().outputPath("answer.tzx");
  typein("build", scratchFile("answer.bas", "10 PRINT 6*7"), "--machine", "spectrum", "-o", tape);
  await playground.drop(tape);
  await expectScreen(player, /^42/m);
  await expect(editor).toHaveText("10 PRINT 6*7");

  const two = "Two for the ZX81.\n\n10 PRINT 111\n20 STOP\n\nAnd then this.\n\n10 PRINT 222\n";
  await playground.drop(scratchFile("two.txt", two));
  await notice.getByRole("button", { name: /2/ }).last().click();
  await expectScreen(player, /^222/);

  await playground.drop(scratchFile("<img src=x>.tzx", "ZXTape!\x1a"));
  await expect(notice).toContainText("<img src=x>.tzx");
  await expect(page.locator("img")).toHaveCount(0);
});

test("a tape can be put in without being started", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  const tape = test.info().outputPath("answer.cas");
  typein("build", scratchFile("answer.bas", "10 PRINT 6*7"), "--machine", "coco", "-o", tape);
  await playground.write("CoCo", '10 INPUT "READY";A$\n20 CLOAD');
  await playground.run("READY?");
  await playground.drop(tape, "#drop-insert");
  await expect(playground.player.getByRole("status")).toContainText("in the tape deck");
  await page.keyboard.press("Enter");
  await expectScreen(playground.player, "OK");
  await page.keyboard.type("run\n");
  await expectScreen(playground.player, "42");
});

test("each download is what it says", async ({ page, site }) => {
  const playground = await Playground.open(page, site);
  await playground.write("VIC-20", "10 PRINT 6*7");
  await playground.run("42");
  const take = async (item: string): Promise<string> => {
    await playground.button("Download").click();
    return downloaded(page, page.locator("#downloads").getByRole("button", { name: item }));
  };
  expect(typein("run", await take("Tape image"), "--headless")).toContain("42");
  expect(typein("run", await take("Sound"), "--headless")).toContain("42");
  expect(textOf(await take("Listing"))).toBe("10 PRINT 6*7");
  expect(
    readFileSync(await take("Screenshot"))
      .subarray(1, 4)
      .toString(),
  ).toBe("PNG");
  await page.goto(pathToFileURL(await take("Web page")).href);
  await expectScreen(playground.player, "42");
});

test("each program of a disk has a button, and its page keeps the choice", async ({
  page,
  site,
}) => {
  const playground = await Playground.open(page, site);
  const disk = test.info().outputPath("two.d64");
  const programs = [scratchFile("one.bas", "10 PRINT 111"), scratchFile("two.bas", "10 PRINT 222")];
  typein("build", ...programs, "-o", disk);
  await playground.drop(disk);
  await expectScreen(playground.player, "111");
  await page.getByRole("list", { name: "Notes" }).getByRole("button", { name: /TWO/i }).click();
  await expectScreen(playground.player, "222");
  await playground.button("Download").click();
  const built = await downloaded(page, page.getByRole("button", { name: "Web page" }));
  await page.goto(pathToFileURL(built).href);
  await expectScreen(playground.player, "222");
});
