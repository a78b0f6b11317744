/** Each bundled game, played to its end on its one-file page, by its screen and with real keys. */

import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import {
  buildPage,
  expect,
  expectScreen,
  letRun,
  needsChromium,
  playerOf,
  screenOf,
  test,
} from "./support";

needsChromium();

interface Seat {
  screen(): Promise<string>;
  /** Waits for a text, and then for the program to be ready, and presses the keys. */
  answer(awaited: string | RegExp, keys: string): Promise<void>;
}

interface Game {
  title: string;
  /** Some of the keys on its pad. */
  pad: string[];
  play(seat: Seat): Promise<void>;
  farewell: string | RegExp;
}

type Cell = [number, number];

function cells(size: number): Cell[] {
  return Array.from({ length: size * size }, (_, at) => [Math.floor(at / size), at % size]);
}

function steps([row, column]: Cell, other: Cell): number {
  return Math.abs(row - other[0]) + Math.abs(column - other[1]);
}

/** Tries each set of moves in the top row, and chases the lights down from there. */
function solution(isLit: (cell: Cell) => boolean): Cell[] {
  for (let top = 0; top < 32; top++) {
    const moves: Cell[] = [];
    const isLeft = (cell: Cell): boolean =>
      isLit(cell) !== (moves.filter((move) => steps(move, cell) <= 1).length % 2 === 1);
    for (const [row, column] of cells(5)) {
      if (row === 0 ? top & (1 << column) : isLeft([row - 1, column])) {
        moves.push([row, column]);
      }
    }
    if (!cells(5).some(isLeft)) {
      return moves;
    }
  }
  throw new Error("The board has no solution");
}

async function playLightsOut({ screen, answer }: Seat): Promise<void> {
  await answer("YOUR MOVE", "");
  const rows = (await screen()).split("\n").map((row) => [...row]);
  const moves = solution(([row, column]) => (rows[3 + 3 * row]?.[2 + 4 * column] ?? " ") !== " ");
  for (const [count, [row, column]] of moves.entries()) {
    await answer(new RegExp(`MOVES ${count}\\b`), `${column},${row}\n`);
    if ((await screen()).includes("YOU WIN")) {
      break;
    }
  }
  await answer("YOU WIN", "n\n");
}

async function playSonar({ screen, answer }: Seat): Promise<void> {
  const band = (distance: number): string => ["NEAR", "MEDIUM"][(distance - 1) >> 1] ?? "FAR";
  await answer("Press a key", " ");
  let left = cells(8);
  for (let probe = left[27]; probe; probe = left[left.length >> 1]) {
    const at = probe;
    await answer("Which row", String(at[0] + 1));
    await answer("Which column", String(at[1] + 1));
    await answer(new RegExp(`${at[0] + 1},${at[1] + 1} is|Found`), "");
    const clue = /,\d is (\w+)/.exec(await screen())?.[1];
    left = left.filter((cell) => cell !== at && band(steps(cell, at)) === clue);
  }
  await answer("Found it", "q");
}

const GAMES: Record<string, Game> = {
  lightsout: {
    title: "Lights Out",
    pad: ["0", "4", ",", "Y", "N", "Enter"],
    play: playLightsOut,
    farewell: "GOOD NIGHT",
  },
  searchlight: {
    title: "Searchlight",
    pad: ["M", "N", "Y", "Enter"],
    play: async ({ answer }) => {
      await answer("CROSS THE FIELD", "mm");
      await answer(/SEEN.*ANOTHER GO/s, "n\n");
    },
    farewell: "BYE",
  },
  treasure: {
    title: "Treasure Hunt",
    pad: ["5", "6", "7", "8", "F", "E", "B", "Q"],
    play: async ({ answer }) => {
      await answer("ARROWS 3", "e7");
      await answer("CAVE 1 ", "");
      await answer("ARROWS 3", "q");
      await answer("ANOTHER GAME", "n");
    },
    farewell: /9\/\d+/,
  },
  sonar: { title: "Sonar", pad: ["1", "8", "Q"], play: playSonar, farewell: "Thanks for playing" },
};

function seatAt(page: Page): Seat {
  const player = playerOf(page);
  return {
    screen: () => screenOf(player),
    answer: async (awaited, keys) => {
      await expectScreen(player, awaited);
      await letRun(player, keys ? 1 : 0);
      await page.keyboard.type(keys);
    },
  };
}

for (const [name, { title, pad, play, farewell }] of Object.entries(GAMES)) {
  test(`${title} plays from one small file, with no other request`, async ({ page, context }) => {
    const address = buildPage(name);
    expect(statSync(fileURLToPath(address)).size).toBeLessThanOrEqual(1 << 20);
    const requests: string[] = [];
    context.on("request", (request) => requests.push(request.url()));
    await page.goto(address);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    const keys = page.getByRole("group", { name: "The keys that the program reads" });
    for (const key of pad) {
      await expect(keys.getByRole("button", { name: key, exact: true })).toBeVisible();
    }
    await playerOf(page).getByLabel("Speed").selectOption("4");
    await playerOf(page).focus();
    await play(seatAt(page));
    await expectScreen(playerOf(page), farewell);
    expect(requests).toEqual([address]);
  });
}
