/** The playground, as a visitor uses it. */

import type { Locator, Page } from "@playwright/test";
import { dragged, expect, expectScreen, playerOf } from "./support";

export class Playground {
  readonly page: Page;
  readonly player: Locator;
  readonly editor: Locator;
  readonly notice: Locator;

  private constructor(page: Page) {
    this.page = page;
    this.player = playerOf(page);
    this.editor = page.getByRole("textbox", { name: "The listing", exact: true });
    this.notice = page.getByRole("alert");
  }

  static async open(page: Page, address: string): Promise<Playground> {
    await page.goto(address);
    const playground = new Playground(page);
    await expect(playground.editor).toBeVisible();
    return playground;
  }

  readonly button = (name: string): Locator => this.page.getByRole("button", { name, exact: true });

  /** Starts a new listing for a machine. */
  async write(machine: string, text: string): Promise<void> {
    await this.button("New").click();
    await this.button(machine).click();
    await this.editor.click();
    await this.page.keyboard.insertText(text);
  }

  async run(expected: string | RegExp): Promise<void> {
    await this.page.keyboard.press("Control+Enter");
    await expectScreen(this.player, expected);
  }

  async shareLink(): Promise<string> {
    await this.button("Share").click();
    const field = this.page.getByRole("textbox", { name: /^Link/ });
    await expect(field).toBeVisible();
    const link = await field.inputValue();
    await this.page.keyboard.press("Escape");
    return link;
  }

  async drop(path: string, zone = "#drop-open"): Promise<void> {
    const dataTransfer = await dragged(this.page, path);
    await this.page.dispatchEvent("body", "dragover", { dataTransfer });
    await expect(this.page.locator(zone)).toBeVisible();
    await this.page.dispatchEvent(zone, "drop", { dataTransfer });
  }

  async paste(text: string): Promise<void> {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate((pasted) => navigator.clipboard.writeText(pasted), text);
    await this.page.keyboard.press("Control+v");
  }
}
