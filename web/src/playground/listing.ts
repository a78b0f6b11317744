/** What the editor holds, a draft keeps and a link carries. */

import type { MachineName, Request } from "#engine";

export const MACHINES: Record<MachineName, string> = {
  zx81: "ZX81",
  spectrum: "Spectrum",
  coco: "CoCo",
  vic20: "VIC-20",
};

export const MACHINE_NAMES = Object.keys(MACHINES) as MachineName[];

/** What the visitor has chosen with a button about how the text is to be read. */
export type Flags = Pick<Request, "from" | "escapes" | "noPort">;

export interface Listing {
  title: string;
  text: string;
  /** The machine that runs it. */
  machine: MachineName;
  /** The machine whose BASIC it is. If that is another, the listing is ported. */
  writtenFor: MachineName;
  flags?: Flags;
}

export function isMachineName(value: unknown): value is MachineName {
  return MACHINE_NAMES.some((name) => name === value);
}

/** The flags among a value's fields, or nothing if it has none. */
export function flagsIn(value: unknown): Flags | undefined {
  const { from, escapes, noPort } = (value ?? {}) as Record<string, unknown>;
  const flags = {
    ...(typeof from === "string" && { from }),
    ...(typeof escapes === "string" && { escapes }),
    ...(noPort === true && { noPort }),
  };
  return Object.keys(flags).length > 0 ? flags : undefined;
}

/** The listing in something that was stored or sent, if it is a whole one. */
export function listingIn(value: unknown): Listing | undefined {
  const { title, text, machine, writtenFor, flags } = (value ?? {}) as Record<string, unknown>;
  const isWhole =
    typeof title === "string" &&
    typeof text === "string" &&
    isMachineName(machine) &&
    isMachineName(writtenFor);
  return isWhole ? { title, text, machine, writtenFor, flags: flagsIn(flags) } : undefined;
}

/** A name for the files that are made of a listing. */
export function fileStem({ title }: Listing): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["program"];
  return words.join("-").slice(0, 60);
}
