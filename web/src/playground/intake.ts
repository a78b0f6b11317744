/** What comes in from outside: files that are chosen or dropped, and pages that are pasted. */

import { documentText, type Request } from "#files-engine";
import { byId } from "../common/dom";
import { problemOf } from "../common/problem";
import { readUpload } from "../common/upload";
import { loadFilesEngine } from "../embed/files-engine";
import { flagsIn } from "./listing";
import { openUpload, type Upload, using } from "./programs";
import type { Workspace } from "./workspace";

/** A name without an extension, so that the reader takes it for any kind of document. */
const PASTED = "Pasted listing";

/** Whether text is a page or an article with a listing in it, rather than lines to type in. */
function isArticle(text: string): boolean {
  const rows = text.split(/[\r\n]+/).map((row) => row.trim());
  const numbered = rows.filter((row) => /^\d/.test(row));
  const prose = rows.filter((row) => /^[^\d#;]/.test(row));
  return /^\s*<[!a-z]/i.test(text) || (numbered.length >= 2 && prose.length >= 3);
}

function titleOf({ name }: Upload): string {
  return name.replace(/\.[^.]*$/, "");
}

function textOf({ name, bytes, request }: Upload): string | undefined {
  return documentText(name, bytes, request);
}

function open(workspace: Workspace, upload: Upload): void {
  const title = titleOf(upload);
  const reopen = (request: Request): void => open(workspace, { ...upload, request });
  try {
    using(openUpload(upload), (program) => {
      const { machine, isImage } = program.details();
      const text = (isImage ? undefined : textOf(upload)) ?? program.listing();
      const listing = { title, text, machine, writtenFor: machine, flags: flagsIn(upload.request) };
      workspace.create(listing, { upload, isImage, reopen });
    });
    workspace.player.focus();
  } catch (thrown) {
    const problem = problemOf(thrown, `Cannot open ${upload.name}`);
    const answers = problem.choices.map(({ label, request }) => ({
      label,
      choose: () => reopen(request),
    }));
    const text = textOf(upload);
    if (text !== undefined) {
      const { machine } = workspace.listing;
      const choose = (): void => workspace.create({ title, text, machine, writtenFor: machine });
      answers.push({ label: "Mend it in the editor", choose });
    }
    workspace.player.notify(problem, answers);
  }
}

async function openFile(workspace: Workspace, file: File): Promise<void> {
  try {
    const [upload] = await Promise.all([readUpload(file), loadFilesEngine()]);
    open(workspace, { ...upload, request: {} });
  } catch (thrown) {
    workspace.player.notify(problemOf(thrown, `Cannot read ${file.name}`));
  }
}

function listenToChooser(id: string, use: (file: File) => void): void {
  const chooser = byId(`${id}-chooser`, HTMLInputElement);
  byId(id, HTMLElement).addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) {
      use(file);
    }
    chooser.value = "";
  });
}

function listenToDrops(workspace: Workspace): void {
  const zones = byId("drop", HTMLElement);
  const insertZone = byId("drop-insert", HTMLElement);
  const isOverInsert = ({ target }: Event): boolean =>
    target instanceof Node && insertZone.contains(target);
  const onOver = (event: DragEvent): void => {
    if (event.dataTransfer?.types.includes("Files")) {
      event.preventDefault();
      zones.hidden = false;
      zones.classList.toggle("inserting", isOverInsert(event));
    }
  };
  const onDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    zones.hidden = true;
    if (file) {
      event.preventDefault();
      event.stopPropagation();
      void (isOverInsert(event) ? workspace.player.insert(file) : openFile(workspace, file));
    }
  };
  addEventListener("dragover", onOver, { capture: true });
  addEventListener("drop", onDrop, { capture: true });
  zones.addEventListener("dragleave", ({ relatedTarget }) => {
    zones.hidden = relatedTarget === null;
  });
}

/** A paste is opened as a listing of its own, unless it is meant for the place that has focus. */
function listenToPastes(workspace: Workspace): void {
  const onPaste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData("text/plain");
    const focused = document.activeElement;
    if (!text || focused?.matches("input, textarea")) {
      return;
    }
    const isAimed = focused?.closest("#source, typein-player");
    if (!isAimed || isArticle(text)) {
      event.preventDefault();
      event.stopPropagation();
      void openFile(workspace, new File([text], PASTED));
    }
  };
  addEventListener("paste", onPaste, { capture: true });
}

export function listenToIntake(workspace: Workspace): void {
  listenToChooser("open", (file) => void openFile(workspace, file));
  listenToChooser("insert", (file) => void workspace.player.insert(file));
  listenToDrops(workspace);
  listenToPastes(workspace);
}
