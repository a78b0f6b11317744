/** The playground: an editor beside a machine. */

import initialise from "#engine";
import { byId } from "../common/dom";
import { problemOf } from "../common/problem";
import { Toast } from "../common/toast";
import { ListingPlayer } from "../embed/listing-player";
import { listenToDownloads } from "./downloads";
import { listenToIntake } from "./intake";
import { Library } from "./library";
import { openAddress } from "./navigation";
import { listenToShare } from "./share";
import { Workspace } from "./workspace";

function onClick(id: string, act: () => void): void {
  byId(id, HTMLElement).addEventListener("click", act);
}

function listenToRun(workspace: Workspace): void {
  const { player, editor } = workspace;
  const run = (): void => {
    if (workspace.run()) {
      player.focus({ preventScroll: true });
    }
    player.scrollIntoView({ block: "nearest" });
  };
  onClick("run", run);
  const onKey = (event: KeyboardEvent): void => {
    const isCommand = event.ctrlKey || event.metaKey;
    const isRun = event.key === "F9" || (isCommand && event.key === "Enter");
    const isEdit = isCommand && event.key === "e";
    if ((isRun || isEdit) && !document.querySelector("dialog[open]")) {
      event.preventDefault();
      event.stopPropagation();
      if (isRun) {
        run();
      } else {
        editor.focus();
      }
    }
  };
  addEventListener("keydown", onKey, { capture: true });
}

function listenToTools(workspace: Workspace, toast: Toast): void {
  const { player, editor } = workspace;
  onClick("new", () => {
    const { machine } = workspace.listing;
    workspace.create({ title: "Untitled", text: "", machine, writtenFor: machine });
    editor.focus();
  });
  onClick("graphics", () => {
    const palette = byId("palette", HTMLElement);
    palette.hidden = !palette.hidden;
    byId("graphics", HTMLElement).setAttribute("aria-expanded", String(!palette.hidden));
  });
  onClick("renumber", () => {
    try {
      toast.say(["Renumbered in tens.", ...editor.renumber()].join(" "));
    } catch (thrown) {
      player.notify(problemOf(thrown, "The listing cannot be renumbered"));
    }
  });
  onClick("take", () =>
    player.attempt((running) => {
      const { text, machine } = running.listing();
      workspace.create({ title: "From the machine", text, machine, writtenFor: machine });
    }),
  );
  onClick("faults", () => editor.showFaults());
}

async function start(player: ListingPlayer): Promise<void> {
  await initialise({ module_or_path: new URL(EDITOR_ENGINE, import.meta.url) });
  const toast = new Toast();
  document.body.append(toast.element);
  const workspace = new Workspace(player, toast);
  const library = new Library(workspace);
  onClick("browse", () => library.show());
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  }
  listenToRun(workspace);
  listenToTools(workspace, toast);
  listenToIntake(workspace);
  listenToShare(workspace);
  listenToDownloads(workspace);
  addEventListener("popstate", () => workspace.mayLeave() && void openAddress(workspace));
  await openAddress(workspace);
  player.focus({ preventScroll: true });
}

customElements.define("typein-player", ListingPlayer);
const player = byId("player", ListingPlayer);
start(player).catch((thrown) => player.notify(problemOf(thrown, "The playground cannot start")));
