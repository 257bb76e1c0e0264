/** What the visitor is working on. This is what `storage.ts` keeps, so it changes only with care. */

import type { DiskDraft, FileData, TeamText } from "../python/calls";

export interface Team extends TeamText {
  id: string;
  /** The file that it was opened from, in base64. */
  original: string | null;
  /** The text that the visitor also has in a file, if any. */
  savedText: string | null;
  /** For a team that was opened on a disk. Its name is then its path there. */
  home: { disk: string; openedText: string; mustRewrite: boolean } | null;
  /**
   * Only for a file that the page named: the team's own name at that time, or null until it has
   * been read. When the team gets another, so does the file.
   */
  namedAfter?: string | null;
  /** What stands in its boxes and is not in its text yet. */
  typed?: { box: Box; label: string; text: string }[];
}

/** One of a team's boxes. In the store, a player is given by his jersey. */
export type Box<Who = number> =
  | { kind: "player"; player: Who; field: string }
  | { kind: "line"; tag: string; field: string }
  | { kind: "color"; tag: string }
  | { kind: "file" };

export interface Disk extends Omit<DiskDraft, "edited" | "added" | "renamed" | "no_fit"> {
  id: string;
  renamed?: DiskDraft["renamed"];
  no_fit?: boolean;
  /** The ids of teams. */
  added: string[];
  /** What `changesTo` gave when the disk was opened or last downloaded. */
  savedChanges: string;
}

export interface Work {
  teams: Team[];
  disks: Disk[];
}

export function newTeam(team: TeamText, rest: Partial<Team> = {}): Team {
  return { id: newId(), original: null, savedText: null, home: null, ...team, ...rest };
}

/** What a team has whose file name is the page's own choice. */
export const NAMED_BY_THE_PAGE = { namedAfter: null };

export function newDisk(image: FileData | null): Disk {
  const disk: Disk = {
    id: newId(),
    name: image ? image.name.replace(/(\.adf|\.adz|\.adf\.gz)?$/i, copySuffix) : "teams.adf",
    image,
    volume: "Teams",
    filesystem: "ofs",
    hd: false,
    repair: false,
    removed: [],
    added: [],
    drawer: "",
    force: false,
    unchecked: false,
    savedChanges: "",
  };
  return { ...disk, savedChanges: changesTo(disk, []) };
}

export function textOf({ name, text }: TeamText): TeamText {
  return { name, text };
}

export function fileNameIn(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** A file's path on the copy of a disk, from its path on the disk that was opened. */
export function pathOn(disk: Disk | undefined, path: string): string {
  const name = Object.entries(disk?.renamed ?? {}).find(([old]) => old === path)?.[1];
  return name ? path.slice(0, path.lastIndexOf("/") + 1) + name : path;
}

export function titleOf(disk: Disk): string {
  return disk.image?.name ?? disk.name;
}

export function isEditedOnDisk({ home, text }: Team): boolean {
  return home !== null && (home.mustRewrite || home.openedText !== text);
}

/** The teams whose present text goes onto a disk. */
export function teamsFor(disk: Disk, teams: Team[]): { edited: Team[]; added: Team[] } {
  return {
    edited: teams.filter((team) => team.home?.disk === disk.id && isEditedOnDisk(team)),
    added: disk.added.flatMap((id) => teams.filter((team) => team.id === id)),
  };
}

export function draftOf(disk: Disk, teams: Team[]): DiskDraft {
  const { id, savedChanges, renamed = {}, no_fit = false, ...settings } = disk;
  const { edited, added } = teamsFor(disk, teams);
  return { ...settings, renamed, no_fit, edited: edited.map(textOf), added: added.map(textOf) };
}

export function changesTo(disk: Disk, teams: Team[]): string {
  const { name, image, force, unchecked, renamed, no_fit, ...changes } = draftOf(disk, teams);
  // These two are left out unless they are used, since stored work may not have them.
  const renames = Object.keys(renamed).length ? renamed : undefined;
  return JSON.stringify({ ...changes, renames, no_fit: no_fit || undefined });
}

export function isUnsaved(item: Team | Disk, teams: Team[]): boolean {
  return "text" in item
    ? item.text !== item.savedText || item.typed !== undefined
    : changesTo(item, teams) !== item.savedChanges;
}

function copySuffix(suffix: string): string {
  return `-new${suffix || ".adf"}`;
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("");
}
