/** One team: its four views, its findings, and the ways out. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Menu, Waiting } from "../../parts/controls";
import { downloadCard, downloadDisk, downloadTeam } from "../../work/downloads";
import { editorOf, type TeamEditor } from "../../work/editor";
import { addressOf, go } from "../../work/location";
import { fileNameIn, newTeam, pathOn, type Team, textOf, titleOf } from "../../work/model";
import { allChangesMade } from "../../work/pending";
import {
  addTeam,
  closeTeam,
  disks,
  diskWith,
  putOnDisk,
  teamWith,
  warnOfTyping,
} from "../../work/workspace";
import { chooseHomeTeam } from "../play/match";
import { TypedBox } from "./boxes";
import { Club } from "./Club";
import { Findings } from "./Findings";
import { Lineups } from "./Lineups";
import { Refused } from "./Refused";
import { Roster } from "./Roster";
import type { ViewProps } from "./view";

const TABS = [
  { id: "roster", title: "Roster", View: Roster },
  { id: "lineups", title: "Lineups", View: Lineups },
  { id: "club", title: "Club and jerseys", View: Club },
  { id: "text", title: "Text", View: Text },
] as const;

export function TeamScreen({ team, tab }: { team: Team; tab?: string }) {
  const editor = editorOf(team);
  const shown = TABS.find(({ id }) => id === tab) ?? TABS[0];
  useUndoKeys(editor);
  return (
    <div class="team">
      <Heading team={team} editor={editor} />
      <div class="tabs">
        <nav aria-label="Views of the team">
          {TABS.map(({ id, title }) => (
            <a
              key={id}
              href={addressOf("team", team.id, id)}
              aria-current={id === shown.id && "page"}
            >
              {title}
            </a>
          ))}
        </nav>
        <div class="buttons">
          {shown.id === "text" && (
            <Button class="plain" onPress={() => editor.edit({ kind: "Format" })}>
              Align the columns
            </Button>
          )}
          <Button
            class="plain"
            repeats
            disabled={!editor.canUndo.value}
            onPress={() => editor.step("undo")}
          >
            Undo
          </Button>
          <Button
            class="plain"
            repeats
            disabled={!editor.canRedo.value}
            onPress={() => editor.step("redo")}
          >
            Redo
          </Button>
        </div>
      </div>
      <div class={`view ${shown.id}`}>
        <shown.View team={team} editor={editor} />
      </div>
      <div class="remarks">
        <Refused editor={editor} />
        <Findings editor={editor} />
      </div>
    </div>
  );
}

function Heading({ team, editor }: ViewProps) {
  const home = diskWith(team.home?.disk);
  async function putOn(diskId?: string) {
    await allChangesMade();
    const now = teamWith(team.id);
    if (!now) return;
    // A team belongs to the disk that it was opened on, so another disk gets a copy.
    const copy = () => newTeam({ ...textOf(now), name: fileNameIn(pathOn(home, now.name)) });
    if (home) warnOfTyping([now]);
    await putOnDisk([home ? addTeam(copy()) : now], diskId);
  }
  function play() {
    chooseHomeTeam(team);
    go("play");
  }
  return (
    <div class="heading">
      <h1>
        {home ? (
          <>
            <a href={addressOf("disk", home.id)}>{titleOf(home)}</a> › {pathOn(home, team.name)}
          </>
        ) : (
          <TypedBox
            editor={editor}
            box={{ kind: "file" }}
            label="File name"
            aria-label="File name"
            title="Rename the file"
            value={team.name}
          />
        )}
      </h1>
      <div class="buttons">
        <Button onPress={play}>Play</Button>
        <Menu label="Put on a disk">
          {disks.value
            .filter((disk) => disk !== home)
            .map((disk) => (
              <Button key={disk.id} onPress={() => putOn(disk.id)}>
                {titleOf(disk)}
              </Button>
            ))}
          <Button onPress={() => putOn()}>A new disk</Button>
        </Menu>
        <Menu label="Export">
          {home && <Button onPress={() => downloadTeam(team.id, "text")}>As a team file</Button>}
          <Button onPress={() => downloadTeam(team.id, "amiga")}>In the Amiga's form</Button>
          <Button onPress={() => downloadTeam(team.id, "csv")}>As a spreadsheet (CSV)</Button>
          <Button onPress={() => downloadCard(team.id)}>As a card to print</Button>
        </Menu>
        <Button onPress={() => closeTeam(team.id)}>Close</Button>
        <Button
          class="primary"
          onPress={() => (home ? downloadDisk(home.id) : downloadTeam(team.id, "text"))}
        >
          {home ? "Download the disk" : "Download"}
        </Button>
      </div>
    </div>
  );
}

/** It opens when the earlier changes are in the text, or they would write over what is typed here. */
function Text({ editor }: ViewProps) {
  const holder = useRef<HTMLDivElement>(null);
  const isOpen = holder.current !== null || !editor.isBehind.value;
  useLayoutEffect(() => {
    if (holder.current) editor.showIn(holder.current);
  }, [editor, isOpen]);
  return isOpen ? <div ref={holder} /> : <Waiting>Making your last change…</Waiting>;
}

/** The text view has these keys of its own, and so has a box that is being typed in. */
function useUndoKeys(editor: TeamEditor) {
  useLayoutEffect(() => {
    function listener(event: KeyboardEvent) {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      const isTaken = (event.target as Element).closest(".cm-editor, [data-typing], dialog");
      if (isTaken || (key !== "z" && key !== "y")) return;
      event.preventDefault();
      editor.step(key === "z" && !event.shiftKey ? "undo" : "redo");
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, [editor]);
}
