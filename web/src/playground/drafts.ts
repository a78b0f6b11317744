/**
 * The visitor's own listings, in the browser's local storage. Each has a key to itself, so tabs
 * with different drafts never write over each other.
 */

import { type Listing, listingIn } from "./listing";

const VERSION = 1;
const PREFIX = "typein.draft.";

export interface Draft {
  id: string;
  /** Milliseconds since 1970. */
  changed: number;
  listing: Listing;
}

export function newDraftId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 6);
}

/** The draft, unless it is missing, damaged or of a later version. Such a one is left alone. */
export function readDraft(id: string): Draft | undefined {
  try {
    const stored = JSON.parse(localStorage.getItem(PREFIX + id) ?? "{}");
    const listing = stored.version === VERSION ? listingIn(stored) : undefined;
    return listing && { id, changed: Number(stored.changed) || 0, listing };
  } catch {
    return undefined;
  }
}

/** The latest first. There are none where the browser forbids storage. */
export function allDrafts(): Draft[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => readDraft(key.slice(PREFIX.length)) ?? [])
      .sort((one, other) => other.changed - one.changed);
  } catch {
    return [];
  }
}

/** Tells whether the browser has kept it. Storage may be full or forbidden. */
export function writeDraft(id: string, listing: Listing): boolean {
  try {
    const stored = { version: VERSION, changed: Date.now(), ...listing };
    localStorage.setItem(PREFIX + id, JSON.stringify(stored));
    return true;
  } catch {
    return false;
  }
}

export function deleteDraft(id: string): void {
  localStorage.removeItem(PREFIX + id);
}

/** Hears of each draft that another tab changes. */
export function watchDrafts(onChange: (draft: Draft) => void): void {
  addEventListener("storage", ({ key }) => {
    const draft = key?.startsWith(PREFIX) && readDraft(key.slice(PREFIX.length));
    if (draft) {
      onChange(draft);
    }
  });
}
