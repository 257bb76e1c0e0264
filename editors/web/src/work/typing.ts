/**
 * What has been typed into a team's boxes and is not in its text yet. A box shows that, and not the
 * team's value, until the change is made or given up. So no answer can write over it.
 */

import { signal } from "@preact/signals";
import { messageOf } from "../parts/messages";
import { type Change, playerEdit } from "./changes";
import type { Box, Team } from "./model";
import { queued } from "./pending";
import type { Player, Players } from "./players";
import { renameTeam, updateTeam } from "./workspace";

export type TeamBox = Box<Player>;

export interface Entry {
  readonly box: TeamBox;
  readonly label: string;
  readonly text: string;
  /** `typing` lasts until Enter is pressed or the box is left. */
  state: "typing" | "waiting" | "refused" | "over";
  refusal?: string;
}

export class Typing {
  readonly entries = signal<Entry[]>([]);
  readonly #teamId: string;
  readonly #apply: (change: Change) => Promise<void>;

  /** What was stored is handed over again, as if its box had just been left. */
  constructor(
    { id, typed = [] }: Team,
    players: Players,
    apply: (change: Change) => Promise<void>,
  ) {
    this.#teamId = id;
    this.#apply = apply;
    this.entries.value = typed.map(({ box, label, text }) => ({
      box: box.kind === "player" ? { ...box, player: players.withJersey(box.player) } : box,
      label,
      text,
      state: "waiting",
    }));
    for (const { box } of this.entries.peek()) this.commit(box);
  }

  /** Whether some of it may still change the team's text. */
  get isOnItsWay(): boolean {
    return this.entries.value.some(({ box, state }) => box.kind !== "file" && state !== "refused");
  }

  in(box: TeamBox): Entry | undefined {
    return this.entries.value.find((each) => keyOf(each.box) === keyOf(box));
  }

  type(box: TeamBox, label: string, text: string): void {
    const others = this.entries.value.filter((each) => keyOf(each.box) !== keyOf(box));
    this.entries.value = [...others, { box, label, text, state: "typing" }];
    this.store();
  }

  /** Queues a box's text, with whatever waits in the other boxes of its line. */
  commit(box: TeamBox): void {
    const group = this.entries.peek().filter((each) => groupOf(each.box) === groupOf(box));
    if (!group.length) return;
    this.#mark(
      group.filter(({ state }) => state === "typing"),
      "waiting",
    );
    queued(async () => {
      const left = group.filter(({ state }) => state !== "over");
      try {
        await this.#make(left);
        this.#remove(left);
      } catch (error) {
        this.#mark(left, "refused", messageOf(error));
      }
    });
  }

  /** Gives up some typing. The rest of its line may be valid without it. */
  discard(entries: Entry[]): void {
    this.#remove(entries);
    for (const { box } of entries) this.commit(box);
  }

  discardAllFor(player: Player): void {
    this.#remove(
      this.entries.value.filter(({ box }) => box.kind === "player" && box.player === player),
    );
  }

  /** Must also be called when a jersey may have changed. */
  store(): void {
    const typed = this.entries.value.map(({ box, label, text }) => ({
      box: box.kind === "player" ? { ...box, player: box.player.jersey } : box,
      label,
      text,
    }));
    updateTeam(this.#teamId, { typed: typed.length ? typed : undefined });
  }

  async #make(group: Entry[]): Promise<void> {
    if (!group[0]) return;
    const { box, text } = group[0];
    switch (box.kind) {
      case "file":
        return renameTeam(this.#teamId, text);
      case "color":
        return this.#apply({ kind: "SetLine", tag: box.tag, values: { color: text } });
      case "player":
        return this.#apply(() => playerEdit(box.player.jersey, box.field, text));
      case "line": {
        const values = Object.fromEntries(group.map((each) => [fieldOf(each.box), each.text]));
        return this.#apply({ kind: "SetLine", tag: box.tag, values });
      }
    }
  }

  #mark(entries: Entry[], state: Entry["state"], refusal?: string): void {
    for (const entry of entries) {
      if (entry.state !== "over") Object.assign(entry, { state, refusal });
    }
    this.entries.value = [...this.entries.peek()];
  }

  #remove(entries: Entry[]): void {
    if (!entries.length) return;
    this.#mark(entries, "over");
    this.entries.value = this.entries.value.filter(({ state }) => state !== "over");
    this.store();
  }
}

/** The boxes of one group are applied together, since their values may only be valid together. */
export function groupOf(box: TeamBox): string {
  if (box.kind === "player") return `player ${box.player.jersey} ${box.field}`;
  return box.kind === "file" ? box.kind : `${box.kind} ${box.tag}`;
}

function keyOf(box: TeamBox): string {
  return `${groupOf(box)} ${fieldOf(box)}`;
}

function fieldOf(box: TeamBox): string {
  return "field" in box ? box.field : "";
}
