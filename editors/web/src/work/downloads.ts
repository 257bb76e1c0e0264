/** Handing files to the visitor, and noting what he now has a copy of. */

import { showNotes } from "../parts/messages";
import type { Download } from "../python/calls";
import { checker, engine, type Takes } from "../python/client";
import { changesTo, type Disk, draftOf, fileNameIn, pathOn, type Team, teamsFor } from "./model";
import { allChangesMade } from "./pending";
import { diskWith, teams, teamWith, updateDisk, updateTeam, warnOfTyping } from "./workspace";

const RELEASE_AFTER_MS = 60_000;

export async function downloadTeam(id: string, form: Takes<"team_file">["form"]): Promise<void> {
  await allChangesMade();
  const open = teamWith(id);
  if (!open) return;
  const team = { name: fileNameOf(open), text: open.text };
  const file = await checker.call("team_file", { team, original: open.original, form });
  download(file);
  warnOfTyping([open]);
  if (!file.inexact.includes(team.name)) updateTeam(id, { savedText: team.text });
}

export async function downloadCard(id: string): Promise<void> {
  await allChangesMade();
  const open = teamWith(id);
  if (!open) return;
  showNotes(["Making the card…"]);
  const file = await engine.call("card", { team: { name: fileNameOf(open), text: open.text } });
  download({ ...file, notes: [`Open ${file.name} and print it. It fits A4 and Letter.`] });
  warnOfTyping([open]);
}

export async function downloadDisk(id: string): Promise<void> {
  await allChangesMade();
  const [disk, all] = [diskWith(id), teams.value];
  if (!disk) return;
  const file = await checker.call("disk_file", { draft: draftOf(disk, all) });
  download(file);
  warnOfTyping(teamsOn(disk));
  updateDisk(id, { savedChanges: changesTo(disk, all) });
  for (const team of Object.values(teamsFor(disk, all)).flat()) {
    if (!file.inexact.includes(team.name)) updateTeam(team.id, { savedText: team.text });
  }
}

export async function downloadFilesOf(disk: Disk): Promise<void> {
  await allChangesMade();
  download(await checker.call("files_of_disk", { draft: draftOf(disk, teams.value) }));
  warnOfTyping(teamsOn(disk));
}

function fileNameOf({ home, name }: Team): string {
  return fileNameIn(pathOn(diskWith(home?.disk), name));
}

function teamsOn(disk: Disk): Team[] {
  return teams.value.filter(({ id, home }) => home?.disk === disk.id || disk.added.includes(id));
}

export function downloadText(name: string, text: string): void {
  save(name, text);
}

function download({ name, data, notes }: Download): void {
  save(
    name,
    Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0)),
  );
  showNotes(notes);
}

function save(name: string, contents: BlobPart): void {
  const link = document.createElement("a");
  // With any other type, a browser may add a suffix to the name.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}
