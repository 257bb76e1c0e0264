/** Keeps the work in the browser, so that it survives a reload. */

import { signal } from "@preact/signals";
import { createStore, get, update } from "idb-keyval";
import type { Work } from "./model";

const FORMAT = 1;
const KEY = "work";

interface Stored {
  format: number;
  /** Rises with each save, so that one tab never writes over what another has saved. */
  revision: number;
  work: Work;
}

const store = createStore("headcoach", "page");
let revision = 0;
let waiting: Work | null = null;
let isSaving = false;

/** Why changes are not being kept, if they are not. */
export const storageProblem = signal<string | null>(null);

export async function load(): Promise<Work | null> {
  try {
    const stored = await get<Stored>(KEY, store);
    if (stored && stored.format > FORMAT) {
      storageProblem.value = "This browser holds work from a newer headcoach, which is left alone.";
      return null;
    }
    revision = stored?.revision ?? 0;
    return stored?.work ?? null;
  } catch {
    storageProblem.value = "This browser does not let the page store anything.";
    return null;
  }
}

/** Of the versions that come during a write, only the last is written next. */
export async function save(work: Work): Promise<void> {
  waiting = work;
  if (isSaving) return;
  isSaving = true;
  while (waiting && !storageProblem.peek()) {
    await update(KEY, withLatestWork, store).catch(() => {
      storageProblem.value = "This browser could not store your work, perhaps for lack of room.";
    });
  }
  isSaving = false;
}

export function isBeingStored(): boolean {
  return isSaving;
}

/**
 * The browser calls this in a task of its own, so it never sees a change half made. If a new text
 * were stored while its typing still waited, a reload would apply that typing a second time.
 */
function withLatestWork(stored: Stored | undefined): Stored {
  if (stored && stored.revision !== revision) {
    storageProblem.value = "Your work has changed in another tab, and a reload shows that version.";
    return stored;
  }
  const work = waiting as Work;
  waiting = null;
  revision += 1;
  return { format: FORMAT, revision, work };
}
