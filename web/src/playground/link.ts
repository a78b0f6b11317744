/** A listing in a link's fragment: `v1:`, then its JSON as a zlib stream in base64url. */

import { deflate, fromBase64, inflate, toBase64 } from "../common/bytes";
import { type Listing, listingIn } from "./listing";

const VERSION = 1;
const MOST_CHARACTERS = 65_536;
const MOST_BYTES = 1 << 20;
const TOO_BIG = "A link may have 65,536 characters, and hold 1 MiB of text.";
const DAMAGED =
  "It is damaged or cut short. Some mail and chat programs break long links: " +
  "copy all of it into the address bar, or ask for it again.";

/** Whether a fragment is meant to hold a listing, in this version or another. */
export function isListingLink(fragment: string): boolean {
  return /^v\d+(:|%3A|$)/i.test(fragment);
}

export async function encodeLink(listing: Listing): Promise<string> {
  const json = new TextEncoder().encode(JSON.stringify(listing));
  const base64 = toBase64(await deflate(json));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `v${VERSION}:${data}`;
  if (fragment.length > MOST_CHARACTERS || json.length > MOST_BYTES) {
    throw new Error(`This listing is too long. ${TOO_BIG} Download it as a page instead.`);
  }
  return fragment;
}

/** The text in a link's data; nothing if it is too big. It throws if the data is damaged. */
async function expand(data: string): Promise<string | undefined> {
  const packed = fromBase64(data.replaceAll("-", "+").replaceAll("_", "/"));
  const json = await inflate(packed, MOST_BYTES);
  return json && new TextDecoder().decode(json);
}

export async function decodeLink(fragment: string): Promise<Listing> {
  // Punctuation at the end comes from the sentence that the link stood in.
  const [, version, data = ""] = /^v(\d+)(?::|%3A)?([\w-]*)/i.exec(fragment) ?? [];
  if (Number(version) > VERSION) {
    throw new Error("It was made by a later version of typein than this one.");
  }
  if (fragment.length > MOST_CHARACTERS) {
    throw new Error(`It is too long. ${TOO_BIG}`);
  }
  let listing: Listing | undefined;
  try {
    const json = await expand(data);
    if (json === undefined) {
      return Promise.reject(new Error(`It holds too much. ${TOO_BIG}`));
    }
    listing = listingIn(JSON.parse(json));
  } catch (cause) {
    throw new Error(DAMAGED, { cause });
  }
  if (!listing) {
    throw new Error(DAMAGED);
  }
  return listing;
}
