/** The one-file page, as `typein build` writes it. */

import {
  buildPage,
  downloaded,
  expect,
  expectScreen,
  letRun,
  needsChromium,
  playerOf,
  scratchFile,
  screenOf,
  test,
  typein,
} from "./support";

needsChromium();

test("the listing can be copied, and downloaded as a tape", async ({ page, context }) => {
  const listing = '10 PRINT "%H%I \\:. THERE"\n20 PRINT 6*7\n';
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(buildPage(scratchFile("hi.bas", listing), "--machine", "zx81"));
  await expect(page.locator("#machine")).toHaveText("ZX81");
  await expect(page.locator("#listing .line")).toHaveText(listing.trim().split("\n"));
  await page.getByRole("button", { name: "Copy" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(listing);
  const tape = await downloaded(page, page.getByRole("button", { name: "Download" }));
  expect(typein("list", tape)).toContain(listing);
});

for (const [machine, extension] of [
  ["zx81", "p"],
  ["spectrum", "wav"],
  ["coco", "cas"],
  ["coco", "dsk"],
  ["vic20", "tap"],
  ["vic20", "d64"],
] as const) {
  test(`a .${extension} for the ${machine} becomes a page`, async ({ page }) => {
    const image = test.info().outputPath(`answer.${extension}`);
    typein("build", scratchFile("answer.bas", "10 PRINT 6*7"), "--machine", machine, "-o", image);
    await page.goto(buildPage(image));
    await expectScreen(playerOf(page), "42");
    await expect(page.locator("#listing")).toHaveText("10 PRINT 6*7");
  });
}

test("markup in a listing or in its name stays text", async ({ page }) => {
  const line = '10 PRINT "</script><img src=x><!--"';
  const file = scratchFile("<img src=x> &amp; co.bas", line);
  await page.goto(buildPage(file, "--machine", "spectrum"));
  await expectScreen(playerOf(page), "</script><img src=x><!--");
  await expect(page).toHaveTitle("<img src=x> &amp; co");
  await expect(page.locator("#listing")).toHaveText(line);
  await expect(page.locator("img")).toHaveCount(0);
  expect(await screenOf(playerOf(page))).toContain("0 OK");
});

test("sound reaches the loudspeaker after the first key", async ({ page }) => {
  // Listens in on what is connected to the output.
  await page.addInitScript(() => {
    const { connect } = AudioNode.prototype;
    AudioWorkletNode.prototype.connect = function (this: AudioNode, output: AudioNode) {
      const analyser = new AnalyserNode(this.context, { fftSize: 8192 });
      Reflect.apply(connect, this, [analyser]);
      Object.assign(window, { analyser });
      return Reflect.apply(connect, this, [output]);
    } as typeof connect;
  });
  const listing = "10 PAUSE 0\n20 BEEP 9,9: GO TO 20";
  await page.goto(buildPage(scratchFile("tone.bas", listing), "--machine", "spectrum"));
  await letRun(playerOf(page), 3);
  await page.keyboard.press("a");
  const pitch = (): Promise<number> =>
    page.evaluate(() => {
      const analyser: AnalyserNode | undefined = Reflect.get(window, "analyser");
      const levels = new Float32Array(4096);
      analyser?.getFloatFrequencyData(levels);
      const loudest = levels.indexOf(Math.max(...levels));
      return (loudest * (analyser?.context.sampleRate ?? 0)) / 8192;
    });
  await expect.poll(async () => Math.abs((await pitch()) - 440)).toBeLessThan(8);
});
