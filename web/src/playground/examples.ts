/** What the playground offers to start from: the bundled games, and short examples. */

import { games, type MachineName } from "#engine";
import kaleidoscope from "../../examples/coco/kaleidoscope.bas";
import rosette from "../../examples/coco/rosette.bas";
import round from "../../examples/coco/round.bas";
import piano from "../../examples/spectrum/piano.bas";
import threads from "../../examples/spectrum/threads.bas";
import visitors from "../../examples/spectrum/visitors.bas";
import bounce from "../../examples/vic20/bounce.bas";
import guess from "../../examples/vic20/guess.bas";
import maze from "../../examples/vic20/maze.bas";
import quilt from "../../examples/zx81/quilt.bas";
import slalom from "../../examples/zx81/slalom.bas";
import waves from "../../examples/zx81/waves.bas";
import type { Listing } from "./listing";

export interface Example {
  /** What a link calls it. */
  name: string;
  about: string;
  isGame: boolean;
  /** How long it runs before its picture is taken. */
  seconds: number;
  listing: Listing;
  /** A game's listing for each machine that it was written for. */
  versions?: Listing[];
}

type Row = [machine: MachineName, title: string, about: string, seconds: number, text: string];

const SHORT: Row[] = [
  ["zx81", "Waves", "PLOT draws two curves", 26, waves],
  ["zx81", "Quilt", "Mirrored block graphics", 36, quilt],
  ["zx81", "Slalom", "Steer with 5 and 8", 9, slalom],
  ["spectrum", "Threads", "Straight lines make curves", 7, threads],
  ["spectrum", "Piano", "BEEP a scale on eight keys", 5, piano],
  ["spectrum", "Visitors", "Design your own character", 4, visitors],
  ["coco", "Kaleidoscope", "Eight colours with PRINT@", 10, kaleidoscope],
  ["coco", "Rosette", "CIRCLE in high resolution", 10, rosette],
  ["coco", "Round", "PLAY sings a tune", 13, round],
  ["vic20", "Maze", "Random slashes", 10, maze],
  ["vic20", "Bounce", "POKE colour and sound", 10, bounce],
  ["vic20", "Guess", "Everyone’s first game", 1, guess],
];

const GAME_SECONDS = 6;

/** The engine must be loaded. */
export function allExamples(): Example[] {
  const bundled = games().flatMap(({ name, title, about, listings }): Example[] => {
    const versions = listings.map((each) => ({ title, ...each, writtenFor: each.machine }));
    const [listing] = versions;
    return listing ? [{ name, about, isGame: true, seconds: GAME_SECONDS, listing, versions }] : [];
  });
  const short = SHORT.map(([machine, title, about, seconds, text]): Example => {
    const listing = { title, text, machine, writtenFor: machine };
    return { name: title.toLowerCase(), about, isGame: false, seconds, listing };
  });
  return [...bundled, ...short];
}
