/** Calls into `headcoach.ui.web`, which holds every rule. */

import { signal } from "@preact/signals";
import { type Remote, releaseProxy, wrap } from "comlink";
import type { Calls } from "./calls";
import { type Part, packed, unpacked } from "./parts";
import type { PythonWorker } from "./worker";

export type Call = keyof Calls;
export type Takes<Name extends Call> = Calls[Name]["takes"];
export type Gives<Name extends Call> = Calls[Name]["gives"];

/** A job that was refused, with a message that is meant for the user. */
export class Refusal extends Error {}

class Python {
  readonly state = signal<"stopped" | "starting" | "ready" | "failed">("stopped");
  readonly #extras: Part[];
  #worker?: Promise<Remote<PythonWorker>>;

  constructor(...extras: Part[]) {
    this.#extras = extras;
  }

  start(): Promise<Remote<PythonWorker>> {
    this.#worker ??= this.#started();
    return this.#worker;
  }

  async call<Name extends Call>(name: Name, takes: Takes<Name>): Promise<Gives<Name>> {
    const worker = await this.start();
    return valueIn(await worker.answer(name, JSON.stringify(takes)));
  }

  /** The answers of a long job. It goes no further than the last one that is asked for. */
  async *stream<Name extends Call>(name: Name, takes: Takes<Name>): AsyncGenerator<Gives<Name>> {
    const worker = await this.start();
    const next = await worker.answers(name, JSON.stringify(takes));
    try {
      for (let answer = await next(); answer; answer = await next()) yield valueIn(answer);
    } finally {
      next[releaseProxy]();
    }
  }

  async #started(): Promise<Remote<PythonWorker>> {
    this.state.value = "starting";
    try {
      const script = await (await unpacked(await packed("worker"))).text();
      // Opened from a folder, a page may start a module worker from a data URL alone.
      const url = `data:text/javascript,${encodeURIComponent(script)}`;
      const thread = new Worker(url, { type: "module" });
      const crash = new Promise((_, reject) => thread.addEventListener("error", reject));
      const worker = wrap<PythonWorker>(thread);
      await Promise.race([this.#fill(worker), crash]);
      this.state.value = "ready";
      return worker;
    } catch (error) {
      this.state.value = "failed";
      throw new Refusal("headcoach could not start in this browser.", { cause: error });
    }
  }

  async #fill(worker: Remote<PythonWorker>) {
    const parts = [
      packed("wasm"),
      packed("stdlib"),
      packed("libraries"),
      packed("package"),
    ] as const;
    await worker.start(...(await Promise.all(parts)));
    for (const part of this.#extras) await worker.install(await packed(part));
  }
}

function valueIn(answer: string | undefined) {
  const { value, error } = JSON.parse(answer ?? "{}");
  if (error !== undefined) throw new Refusal(error);
  return value;
}

export const checker = new Python();

/** It has a worker of its own, so that findings keep coming while it plays. */
export const engine = new Python("engine");
