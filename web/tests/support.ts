import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type JSHandle, type Locator, type Page } from "@playwright/test";
import { CHROMIUM } from "../tools/browsers";
import { serveSite } from "../tools/server";

export { expect };

/** The parts of `<typein-player>` that docs/web.md promises. */
export interface PlayerElement extends HTMLElement {
  readonly screen: string;
  readonly currentTime: number;
  paused: boolean;
  playbackRate: number;
  restart(): void;
  runScript(script: string): void;
}

const TYPEIN =
  process.env.TYPEIN ?? resolve(process.env.CARGO_TARGET_DIR ?? "../target", "release/typein");

/** Skips the tests that need a missing program, unless all tests are required. */
export function needs(name: string, path: string | undefined): void {
  if (!path && process.env.TYPEIN_REQUIRE_ALL) {
    throw new Error(`${name} is missing`);
  }
  base.skip(!path, `SKIPPED: ${name} is missing`);
}

export const test = base.extend<{ faults: undefined }, { site: string }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const server = await serveSite(0);
      await use(server.address);
      await server.stop();
    },
    { scope: "worker" },
  ],
  // Any error that a page does not catch fails its test.
  faults: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(String(error.error())));
      await use(undefined);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export function needsChromium(): void {
  needs("Chromium", CHROMIUM);
}

/** Runs the command, and gives what it prints. */
export function typein(...words: string[]): string {
  return execFileSync(TYPEIN, words, { encoding: "utf8", stdio: "pipe" });
}

/** Writes a file into the test's own folder, and gives its path. */
export function scratchFile(name: string, content: string | Uint8Array): string {
  const path = base.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

/** Builds a one-file page, and gives its address. */
export function buildPage(file: string, ...flags: string[]): string {
  const path = base.info().outputPath("page.html");
  typein("build", file, "-o", path, ...flags);
  return pathToFileURL(path).href;
}

export function playerOf(page: Page): Locator {
  return page.locator("typein-player");
}

export function screenOf(player: Locator): Promise<string> {
  return player.evaluate((element: PlayerElement) => element.screen ?? "");
}

export function timeOf(player: Locator): Promise<number> {
  return player.evaluate((element: PlayerElement) => element.currentTime ?? 0);
}

export async function expectScreen(player: Locator, text: string | RegExp): Promise<void> {
  await expect.poll(() => screenOf(player), { intervals: [50] }).toMatch(text);
}

/** Waits until this much more time has passed on the machine. */
export async function letRun(player: Locator, seconds: number): Promise<void> {
  const end = (await timeOf(player)) + seconds;
  await expect.poll(() => timeOf(player), { intervals: [50] }).toBeGreaterThan(end);
}

/** Clicks something that starts a download, and gives the path of the file. */
export async function downloaded(page: Page, button: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  const path = base.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** What a drag of this file carries. */
export function dragged(page: Page, path: string): Promise<JSHandle<DataTransfer>> {
  const file = { name: basename(path), base64: readFileSync(path, "base64") };
  return page.evaluateHandle(({ name, base64 }) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const transfer = new DataTransfer();
    transfer.items.add(new File([bytes], name));
    return transfer;
  }, file);
}

export function textOf(path: string): string {
  return readFileSync(path, "utf8");
}

/** Opens a page of someone's own, which has `body` and the one script tag. */
export async function openBlog(page: Page, site: string, body: string): Promise<void> {
  const html = `<!doctype html><script type="module" src="typein.js"></script>${body}`;
  const contentType = "text/html; charset=utf-8";
  await page.route(`${site}blog.html`, (route) => route.fulfill({ contentType, body: html }));
  await page.goto(`${site}blog.html`);
}
