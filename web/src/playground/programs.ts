/** From what the playground holds to what the engine runs. */

import { Program, type Request } from "#engine";
import { Program as FileProgram } from "#files-engine";
import { fileStem, type Listing } from "./listing";

/** A file, with what has been chosen about how to read it. */
export interface Upload {
  name: string;
  bytes: Uint8Array;
  request: Request;
}

/** The engine that opens files must be loaded. */
export function openUpload({ name, bytes, request }: Upload): Program {
  return FileProgram.open(name, bytes, request);
}

export function requestFor({ machine, writtenFor, flags }: Listing): Request {
  return { machine, from: writtenFor === machine ? undefined : writtenFor, ...flags };
}

/** An empty listing leaves the machine at its prompt. */
export function openListing(listing: Listing): Program {
  const { text } = listing;
  const request = requestFor(listing);
  if (text.trim() === "") {
    return Program.prompt(request);
  }
  return Program.ofText(`${fileStem(listing)}.bas`, text, request);
}

/** Uses a program, and gives its memory back to the engine. */
export function using<Result>(program: Program, use: (program: Program) => Result): Result {
  try {
    return use(program);
  } finally {
    program.free();
  }
}
