/** The one-file page. Its engine and its program are in the page itself. */

import copyIcon from "lucide-static/icons/copy.svg";
import downloadIcon from "lucide-static/icons/download.svg";
import initialise, { Machine } from "#page-engine";
import { fromBase64, inflate } from "../common/bytes";
import { button, byId, fill } from "../common/dom";
import { download } from "../common/download";
import { icon } from "../common/icon";
import { problemOf } from "../common/problem";
import { randomSeed } from "../common/seed";
import { Toast } from "../common/toast";
import { Player } from "../player/player";
import type { PageContents } from "./contents";
import { listingText, showListing } from "./listing";

function describe({ machine, about, listing, program }: PageContents): void {
  const toast = new Toast();
  document.body.append(toast.element);
  byId("machine", HTMLElement).textContent = machine;
  byId("about", HTMLElement).textContent = about;
  showListing(byId("listing", HTMLElement), listing);

  const copy = (): void => void toast.copy(listingText(listing), "the listing");
  const save = (): void => download(program.name, fromBase64(program.bytes));
  const hasLines = listing.lines.length > 0;
  const extension = program.name.slice(program.name.lastIndexOf("."));
  fill(
    byId("actions", HTMLElement),
    hasLines && button({ class: "button" }, copy, icon(copyIcon), "Copy"),
    button({ class: "button" }, save, icon(downloadIcon), `Download ${extension}`),
  );
  if (!hasLines) {
    byId("listing", HTMLElement).textContent = "This program has no BASIC to list.";
  }
}

async function start(player: Player, { program, keys }: PageContents): Promise<void> {
  try {
    const packed = fromBase64(byId("engine", HTMLScriptElement).text);
    await initialise({ module_or_path: (await inflate(packed, Infinity)) ?? packed });
    player.attach(Machine.ofPage(program, randomSeed()), keys);
    player.focus({ preventScroll: true });
  } catch (thrown) {
    player.notify(problemOf(thrown, "This browser cannot run the program"));
  }
}

customElements.define("typein-player", Player);
const contents: PageContents = JSON.parse(byId("contents", HTMLScriptElement).text);
void start(byId("player", Player), contents);
describe(contents);
