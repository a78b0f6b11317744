/** The Share dialog: a link, and markup for the visitor's own page. */

import { byId, element } from "../common/dom";
import { problemOf } from "../common/problem";
import { encodeLink } from "./link";
import type { Listing } from "./listing";
import { requestFor } from "./programs";
import type { Workspace } from "./workspace";

function embedding(listing: Listing): string {
  const src = new URL("typein.js", location.href).href;
  const { machine, from, escapes, noPort } = requestFor(listing);
  // In a document of its own, the element is only markup and starts no player.
  const player = document.implementation.createHTMLDocument().createElement("typein-player");
  for (const [name, value] of Object.entries({ machine, from, escapes })) {
    if (value) {
      player.setAttribute(name, value);
    }
  }
  player.toggleAttribute("no-port", noPort === true);
  player.append(`\n${listing.text.trim()}\n`);
  return `${element("script", { type: "module", src }).outerHTML}\n${player.outerHTML}`;
}

async function share(workspace: Workspace): Promise<void> {
  try {
    const link = new URL(`#${await encodeLink(workspace.listing)}`, location.href);
    byId("link", HTMLInputElement).value = link.href;
    byId("embedding", HTMLTextAreaElement).value = embedding(workspace.listing);
    for (const id of ["copy-link", "copy-embedding"]) {
      byId(id, HTMLElement).textContent = "Copy";
    }
    byId("sharing", HTMLDialogElement).showModal();
  } catch (thrown) {
    workspace.player.notify(problemOf(thrown, "No link can be made"));
  }
}

function listenToCopy(field: HTMLInputElement | HTMLTextAreaElement): void {
  const copy = byId(`copy-${field.id}`, HTMLElement);
  copy.addEventListener("click", async () => {
    // Selected first, for where the browser forbids the clipboard.
    field.select();
    await navigator.clipboard.writeText(field.value);
    copy.textContent = "Copied";
  });
}

export function listenToShare(workspace: Workspace): void {
  byId("share", HTMLElement).addEventListener("click", () => void share(workspace));
  listenToCopy(byId("link", HTMLInputElement));
  listenToCopy(byId("embedding", HTMLTextAreaElement));
}
