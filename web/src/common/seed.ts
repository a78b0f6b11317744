/** A seed for a machine's random numbers. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}
