/** One team's document. The text view and the forms both change it, and so share one undo. */

import { isolateHistory, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { type ChangeSpec, EditorState, type Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { computed, effect, type Signal, signal } from "@preact/signals";
import { attempt, messageOf, showNotes } from "../parts/messages";
import type { Problem, Roster, TeamText } from "../python/calls";
import { checker } from "../python/client";
import { prepareAnswer } from "../python/useAnswer";
import { type Change, changed } from "./changes";
import { go } from "./location";
import { type Team, textOf } from "./model";
import { followClubName } from "./naming";
import { queued } from "./pending";
import { Players } from "./players";
import { reviewed, textExtensions } from "./textView";
import { Typing } from "./typing";
import { teams, teamWith, updateTeam } from "./workspace";

const editors = new Map<string, TeamEditor>();

export class TeamEditor {
  /** Null until the first check is done. */
  readonly findings = signal<Problem[] | null>(null);
  /** Why the last check gave no findings. */
  readonly failure = signal<string | null>(null);
  readonly canUndo = computed(() => undoDepth(this.#state.value) > 0);
  readonly canRedo = computed(() => redoDepth(this.#state.value) > 0);
  readonly editsUnderWay = signal(0);
  /** Whether a change from a box or a button has yet to reach the text. */
  readonly isBehind = computed(() => this.editsUnderWay.value > 0 || this.typing.isOnItsWay);
  readonly id: string;
  readonly players = new Players();
  readonly typing: Typing;
  readonly #state: Signal<EditorState>;
  #view?: EditorView;
  #isChecking = false;
  #isNameQueued = false;
  #isRevealing = false;

  constructor(team: Team) {
    const { id, text } = team;
    this.id = id;
    this.#state = signal(EditorState.create({ doc: text, extensions: textExtensions(this) }));
    this.typing = new Typing(team, this.players, (change) => this.#apply(change));
    this.#check();
    attempt(() => queued(() => followClubName(id, text)));
  }

  get team(): TeamText {
    return textOf({ name: teamWith(this.id)?.name ?? "", text: this.#text });
  }

  /** Puts the text view on the page. It is made when it is first shown. */
  showIn(parent: HTMLElement): void {
    this.#view ??= new EditorView({
      state: this.#state.peek(),
      dispatchTransactions: (transactions) => transactions.forEach(this.#dispatch),
    });
    parent.append(this.#view.dom);
    this.#showCursor(this.#view);
  }

  /** Has the checker make a change, after those that are on their way. It is one step to undo. */
  async edit(change: Change): Promise<void> {
    this.editsUnderWay.value++;
    await queued(() => this.#apply(change)).finally(() => this.editsUnderWay.value--);
  }

  step(direction: "undo" | "redo"): Promise<void> {
    return queued(async () => {
      ({ undo, redo })[direction]({ state: this.#state.peek(), dispatch: this.#dispatch });
      this.#follow(await readForms(this.team));
    });
  }

  /** Shows a place in the text view. */
  reveal(line: number, marked?: { start: number; end: number }): void {
    const { doc } = this.#state.peek();
    const { start, end } = marked ?? { start: doc.line(line).from, end: doc.line(line).from };
    const selection = { anchor: Math.min(start, doc.length), head: Math.min(end, doc.length) };
    this.#dispatch(this.#state.peek().update({ selection }));
    this.#isRevealing = true;
    go("team", this.id, "text");
    if (this.#view?.dom.isConnected) this.#showCursor(this.#view);
  }

  close(): void {
    this.#view?.destroy();
  }

  get #text(): string {
    return this.#state.peek().doc.toString();
  }

  #showCursor(view: EditorView): void {
    const y = this.#isRevealing ? "center" : "nearest";
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main, { y }) });
    if (this.#isRevealing) view.focus();
    this.#isRevealing = false;
  }

  /** Changes the text as it is now, and starts again if the text view changes it meanwhile. */
  async #apply(change: Change): Promise<void> {
    const { team } = this;
    const { text, notes } = await changed(team, change);
    const roster = text === team.text ? undefined : await readForms({ ...team, text });
    if (this.#text !== team.text) return this.#apply(change);
    if (text !== team.text) {
      const changes = difference(team.text, text);
      const annotations = isolateHistory.of("full");
      this.#dispatch(this.#state.peek().update({ changes, annotations }));
    }
    this.#follow(roster);
    showNotes(notes);
  }

  /** Changes that wait, and what is being typed, go with a player to his new jersey. */
  #follow(roster: Roster | undefined): void {
    if (roster) this.players.identify(roster.players);
    if (this.typing.entries.value.length) this.typing.store();
  }

  readonly #dispatch = (transaction: Transaction): void => {
    this.#view?.update([transaction]);
    this.#state.value = transaction.state;
    if (transaction.docChanged) {
      this.#check();
      updateTeam(this.id, { text: this.#text });
      this.#followName();
    }
  };

  #followName(): void {
    if (this.#isNameQueued) return;
    this.#isNameQueued = true;
    const follow = () => {
      this.#isNameQueued = false;
      return followClubName(this.id, this.#text);
    };
    attempt(() => queued(follow));
  }

  /** Checks until the text has stopped changing, so that keystrokes never queue up. */
  async #check(): Promise<void> {
    if (this.#isChecking) return;
    this.#isChecking = true;
    try {
      let team: TeamText;
      do {
        team = this.team;
        const review = await checker.call("review", { team });
        if (team.text !== this.#text) continue;
        this.#dispatch(reviewed(this.#state.peek(), review, this));
        this.findings.value = review.findings;
      } while (team.text !== this.#text);
      this.failure.value = null;
    } catch (error) {
      this.findings.value = null;
      this.failure.value = messageOf(error);
    } finally {
      this.#isChecking = false;
    }
  }
}

export function editorOf(team: Team): TeamEditor {
  const editor = editors.get(team.id) ?? new TeamEditor(team);
  editors.set(team.id, editor);
  return editor;
}

export function hasEditsUnderWay(): boolean {
  return [...editors.values()].some((editor) => editor.editsUnderWay.value > 0);
}

effect(() => {
  const open = new Set(teams.value.map(({ id }) => id));
  for (const [id, editor] of editors) {
    if (open.has(id)) continue;
    editor.close();
    editors.delete(id);
  }
});

/** Has the forms' values ready, so that they change in the same moment as the text. */
async function readForms(team: TeamText): Promise<Roster | undefined> {
  const [roster] = await Promise.all([
    prepareAnswer("roster", { team }),
    prepareAnswer("club", { team }),
  ]);
  return roster;
}

/** What lies between the two texts' common start and common end, so that the cursor stays put. */
function difference(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
