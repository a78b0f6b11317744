/** The Download menu. */

import { usualFormat } from "#engine";
import { button, byId, element, fill } from "../common/dom";
import { download } from "../common/download";
import { problemOf } from "../common/problem";
import { fileStem } from "./listing";
import { using } from "./programs";
import type { Workspace } from "./workspace";

interface Item {
  label: string;
  about: string;
  extension: string;
  make(): Promise<Uint8Array | string> | Uint8Array | string;
}

async function pageTemplate(): Promise<string> {
  const response = await fetch("page-template.html");
  if (!response.ok) {
    throw new Error(`The server answered ${response.status} ${response.statusText}.`);
  }
  return response.text();
}

function items(workspace: Workspace): Item[] {
  const { title, text, machine } = workspace.listing;
  const tape = (extension: string): Pick<Item, "extension" | "make"> => ({
    extension,
    make: () => using(workspace.program(), (program) => program.tape(title, extension)),
  });
  const page = async (): Promise<string> => {
    const template = await pageTemplate();
    return using(workspace.program(), (program) => program.page(template, title));
  };
  const screenshot = (): Uint8Array => workspace.player.screenshot();
  return [
    { label: "Web page", about: "One file that plays offline", extension: "html", make: page },
    { label: "Tape image", about: "For any emulator", ...tape(usualFormat(machine)) },
    { label: "Sound", about: "To play into a real machine", ...tape("wav") },
    { label: "Listing", about: "The text in the editor", extension: "bas", make: () => text },
    { label: "Screenshot", about: "The picture as it is now", extension: "png", make: screenshot },
  ];
}

export function listenToDownloads(workspace: Workspace): void {
  const menu = byId("downloads", HTMLElement);
  const save = async ({ extension, make }: Item): Promise<void> => {
    menu.hidePopover();
    try {
      download(`${fileStem(workspace.listing)}.${extension}`, await make());
    } catch (thrown) {
      workspace.player.notify(problemOf(thrown, "The file could not be made"));
    }
  };
  const row = (item: Item): HTMLElement =>
    button(
      {},
      () => void save(item),
      element("strong", {}, item.label),
      element("code", {}, `.${item.extension}`),
      element("span", {}, item.about),
    );
  menu.addEventListener("beforetoggle", ({ newState }) => {
    if (newState === "open") {
      fill(menu, ...items(workspace).map(row));
    }
  });
}
