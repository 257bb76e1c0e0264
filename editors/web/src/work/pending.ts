/** The changes that wait for the checker. A download or a game must not overtake them. */

let pending: Promise<unknown> = Promise.resolve();

export function tracked<Value>(change: Promise<Value>): Promise<Value> {
  pending = Promise.allSettled([pending, change]).then(() => {});
  return change;
}

export function allChangesMade(): Promise<unknown> {
  return pending;
}
