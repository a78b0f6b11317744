/** Properties of the link's format. These need no browser. */

import { expect, test } from "@playwright/test";
import { decodeLink, encodeLink } from "../src/playground/link";
import type { Listing } from "../src/playground/listing";

function seeded(seed: number): (below: number) => number {
  let state = seed;
  return (below) => {
    state = (state * 48271) % 0x7fffffff;
    return state % below;
  };
}

function randomListing(random: (below: number) => number, length: number): Listing {
  const text = (count: number): string =>
    Array.from({ length: count }, () => String.fromCodePoint(random(0x2600))).join("");
  return { title: text(8), text: text(length), machine: "coco", writtenFor: "vic20" };
}

test("any listing comes back whole, and a damaged link never gives another", async () => {
  const random = seeded(15);
  for (let round = 0; round < 100; round++) {
    const listing = randomListing(random, random(200));
    const link = await encodeLink(listing);
    expect(link).toMatch(/^v1:[\w-]+$/);
    expect(await decodeLink(`${link}).`)).toEqual(listing);

    const at = 3 + random(link.length - 3);
    const damaged = link.slice(0, at) + (random(2) ? `x${link.slice(at + 1)}` : "");
    const outcome = await decodeLink(damaged).catch((error: Error) => error.message);
    expect(outcome).toEqual(
      typeof outcome === "string" ? expect.stringContaining("damaged") : listing,
    );
  }
});

test("a listing that is too long for a link is refused", async () => {
  await expect(encodeLink(randomListing(seeded(1), 50_000))).rejects.toThrow("too long");
});
