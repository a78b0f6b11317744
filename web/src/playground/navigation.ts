/** What the address asks for: a shared listing, an example or a draft. */

import { problem, problemOf } from "../common/problem";
import { allDrafts, type Draft, readDraft } from "./drafts";
import { allExamples, type Example } from "./examples";
import { decodeLink, isListingLink } from "./link";
import type { Workspace } from "./workspace";

const FIRST_EXAMPLE = "sonar";
const BAD_LINK = "This link cannot be opened";

function exampleNamed(name: string): Example | undefined {
  return allExamples().find((example) => example.name === name);
}

/** This tab's draft, or else the latest, or else a game. */
function openOwn(workspace: Workspace): void {
  const draft = readDraft(String(history.state?.draft)) ?? allDrafts()[0];
  const example = exampleNamed(FIRST_EXAMPLE);
  if (draft) {
    history.replaceState({ draft: draft.id }, "");
    workspace.open(draft.listing, { draft: draft.id });
  } else if (example) {
    workspace.open(example.listing, { versions: example.versions });
  }
}

export async function openAddress(workspace: Workspace): Promise<void> {
  const fragment = location.hash.slice(1);
  if (isListingLink(fragment)) {
    try {
      workspace.open(await decodeLink(fragment), {});
    } catch (thrown) {
      openOwn(workspace);
      workspace.player.notify(problemOf(thrown, BAD_LINK));
    }
    return;
  }
  const example = exampleNamed(fragment);
  if (example) {
    workspace.open(example.listing, { versions: example.versions });
    return;
  }
  openOwn(workspace);
  if (fragment !== "") {
    const cause = "It is damaged: what follows its # is neither a listing nor an example’s name.";
    workspace.player.notify(problem(BAD_LINK, cause));
  }
}

export function goToExample(workspace: Workspace, { name, listing, versions }: Example): void {
  if (workspace.mayLeave()) {
    history.pushState(null, "", `#${name}`);
    workspace.open(listing, { versions });
  }
}

export function goToDraft(workspace: Workspace, { id, listing }: Draft): void {
  if (workspace.mayLeave()) {
    history.pushState({ draft: id }, "", location.pathname);
    // Another tab may have changed it since it was listed.
    workspace.open(readDraft(id)?.listing ?? listing, { draft: id });
  }
}
