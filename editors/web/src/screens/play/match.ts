/** The match that is set up and its result, which stay while the visitor is on other screens. */

import { signal } from "@preact/signals";
import { messageOf } from "../../parts/messages";
import type { Match, Odds, PlayedGame, TeamText } from "../../python/calls";
import { checker, engine, Refusal } from "../../python/client";
import { allEditsMade } from "../../work/editor";
import { type Team, textOf } from "../../work/model";
import { teamWith } from "../../work/workspace";

export type Result =
  | { kind: "game"; game: PlayedGame }
  | { kind: "odds"; odds: Odds; wanted: number }
  | { kind: "refusal"; message: string };

/** A side is an open team's id, or a shipped team's file name. */
export const setup = signal({
  home: "template.team",
  away: "rebels.team",
  neutral: false,
  seed: "",
  games: 10_000,
});
export const result = signal<Result | null>(null);
export const running = signal<AbortController | null>(null);

export function chooseHomeTeam(team: Team): void {
  stop();
  setup.value = { ...setup.value, home: team.id };
  result.value = null;
}

export function playGame(): Promise<void> {
  return run(async function* (match) {
    yield { kind: "game", game: await engine.call("play", { match }) };
  });
}

export function workOutOdds(): Promise<void> {
  const wanted = setup.value.games;
  return run(async function* (match) {
    for await (const odds of engine.stream("odds", { match, games: wanted })) {
      yield { kind: "odds", odds, wanted };
    }
  });
}

export function stop(): void {
  running.value?.abort();
  running.value = null;
}

async function run(job: (match: Match) => AsyncGenerator<Result>): Promise<void> {
  stop();
  const control = new AbortController();
  [running.value, result.value] = [control, null];
  try {
    await allEditsMade();
    const { home, away, neutral, seed } = setup.value;
    for await (const each of job({
      home: await side(home),
      away: await side(away),
      neutral,
      seed,
    })) {
      if (control.signal.aborted) break;
      result.value = each;
    }
  } catch (error) {
    if (!control.signal.aborted) result.value = { kind: "refusal", message: messageOf(error) };
  }
  if (running.value === control) running.value = null;
}

async function side(choice: string): Promise<TeamText> {
  const open = teamWith(choice);
  if (open) return textOf(open);
  const file = (await checker.call("shipped", {})).find(({ name }) => name === choice);
  if (!file) throw new Refusal("Choose both teams first.");
  return { name: file.name, text: (await checker.call("open_file", { file })).text };
}
