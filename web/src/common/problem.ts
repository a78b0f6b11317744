import type { Problem } from "#page-engine";

export function problem(title: string, ...messages: string[]): Problem {
  return { title, faults: messages.map((message) => ({ message })), choices: [] };
}

/** The engine throws a `Problem`. Anything else that was thrown becomes one with this title. */
export function problemOf(thrown: unknown, title: string): Problem {
  if (typeof thrown === "object" && thrown !== null && "choices" in thrown) {
    return thrown as Problem;
  }
  return problem(title, thrown instanceof Error ? thrown.message : String(thrown));
}
