/** What the page says in passing: why something was refused, or what was decided. */

import { signal } from "@preact/signals";
import { Refusal } from "../python/client";

const NOTE_MS = 10_000;

const shown = signal<{ kind: "error" | "note"; lines: string[] } | null>(null);

export function messageOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  const cause = String(error).trim().split("\n").at(-1);
  return `This is a fault in headcoach, not in your files: ${cause}`;
}

export function showErrors(lines: string[]): void {
  shown.value = lines.length ? { kind: "error", lines } : null;
}

export function showNotes(lines: string[]): void {
  const notes = lines.length ? { kind: "note" as const, lines } : null;
  shown.value = notes;
  setTimeout(() => shown.value === notes && showErrors([]), NOTE_MS);
}

/** Does a job, and shows why if it fails. Gives whether it succeeded. */
export async function attempt(job: () => unknown): Promise<boolean> {
  try {
    await job();
    return true;
  } catch (error) {
    showErrors([messageOf(error)]);
    return false;
  }
}

export function Messages() {
  const message = shown.value;
  const box = message && (
    <div class={`message ${message.kind}`}>
      <div>
        {message.lines.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </div>
      <button type="button" onClick={() => showErrors([])}>
        Dismiss
      </button>
    </div>
  );
  return (
    <div class="messages">
      <div role="alert">{message?.kind === "error" && box}</div>
      <div role="status">{message?.kind === "note" && box}</div>
    </div>
  );
}
