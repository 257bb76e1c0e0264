/** The open teams and disks, and every change to which of them there are. */

import { computed, signal } from "@preact/signals";
import { confirm } from "../parts/confirm";
import { showErrors } from "../parts/messages";
import { checker, Refusal } from "../python/client";
import { go } from "./location";
import {
  type Disk,
  draftOf,
  fileNameIn,
  isEditedOnDisk,
  isUnsaved,
  newDisk,
  pathOn,
  type Team,
  textOf,
  titleOf,
  type Work,
} from "./model";
import { allChangesMade, tracked } from "./pending";
import { load, save } from "./storage";

const work = signal<Work>({ teams: [], disks: [] });

export const teams = computed(() => work.value.teams);
export const disks = computed(() => work.value.disks);
export const looseTeams = computed(() => teams.value.filter((team) => !team.home));
export const hasUnsavedWork = computed(() =>
  [...teams.value, ...disks.value].some((item) => isUnsaved(item, teams.value)),
);

export async function restore(): Promise<void> {
  work.value = withoutRemovedTeams((await load()) ?? work.value);
}

export function teamWith(id: string | undefined): Team | undefined {
  return teams.value.find((team) => team.id === id);
}

export function diskWith(id: string | undefined): Disk | undefined {
  return disks.value.find((disk) => disk.id === id);
}

/** Adds a team, under a name that no other has. Gives the open one if it is just the same. */
export function addTeam(team: Team): Team {
  const rivals = team.home ? [] : looseTeams.value;
  const same = rivals.find((each) => each.name === team.name && each.text === team.text);
  if (same) return same;
  const added = { ...team, name: freeName(team.name, rivals) };
  change({ teams: [...teams.value, added] });
  return added;
}

/**
 * Adds a team from the visitor's files. If an earlier version of it is open, the new one takes its
 * name and its places on disks, and the earlier one stays under another name. `notes` is told.
 */
export async function addVersion(team: Team, notes: string[]): Promise<Team> {
  const old = looseTeams.value.find(({ name }) => isSameName(name, team.name));
  if (old?.text === team.text) {
    // From now on it is this file, with its name, its line ends and its encoding.
    const { original, savedText } = team;
    if (original) updateTeam(old.id, { original, savedText, namedAfter: undefined });
    return old;
  }
  if (old && (await checker.call("are_versions", { one: textOf(old), other: textOf(team) }))) {
    const name = freeName(withEnding(old.name, "-old"), looseTeams.value);
    change({
      teams: [...teams.value.map((each) => (each.id === old.id ? { ...each, name } : each)), team],
      disks: disks.value.map((disk) => ({
        ...disk,
        added: disk.added.map((id) => (id === old.id ? team.id : id)),
      })),
    });
    notes.push(`${team.name} takes the place of its earlier version, which is kept as ${name}.`);
    return team;
  }
  const added = addTeam(team);
  if (old) notes.push(`Another team is open as ${old.name}, so this one is ${added.name}.`);
  return added;
}

export function addDisk(disk: Disk): Disk {
  change({ disks: [...disks.value, disk] });
  return disk;
}

export function updateTeam(id: string, changes: Partial<Team>): void {
  change({ teams: teams.value.map((team) => (team.id === id ? { ...team, ...changes } : team)) });
}

export function renameTeam(id: string, typed: string): void {
  const name = typed.trim();
  if (!name || /[/\\]/.test(name)) throw new Refusal("a file needs a name, without / or \\");
  updateTeam(id, { name, namedAfter: undefined });
}

export function renameAfterClub(id: string, wanted: string, club: string): void {
  const rivals = looseTeams.value.filter((team) => team.id !== id);
  updateTeam(id, { name: freeName(wanted, rivals), namedAfter: club });
}

export function updateDisk(id: string, changes: Partial<Disk>): void {
  change({ disks: disks.value.map((disk) => (disk.id === id ? { ...disk, ...changes } : disk)) });
}

/** Puts teams on a disk, or on a new one, and shows it. */
export function putOnDisk(newcomers: Team[], diskId?: string): Promise<void> {
  return tracked(checkAndPut(newcomers, diskId));
}

async function checkAndPut(newcomers: Team[], diskId?: string): Promise<void> {
  const disk = diskWith(diskId) ?? addDisk(newDisk(null));
  if (disk.image && (await checker.call("is_damaged", { draft: draftOf(disk, []) }))) {
    const names = newcomers.map(({ name }) => name).join(", ");
    throw new Refusal(`${titleOf(disk)} is damaged, so it takes no teams. Still open: ${names}`);
  }
  const added = [...(diskWith(disk.id)?.added ?? []), ...newcomers.map(({ id }) => id)];
  updateDisk(disk.id, { added: [...new Set(added)] });
  go("disk", disk.id);
}

/** Says which of the teams that were downloaded or played lack something that was typed. */
export function warnOfTyping(used: Team[]): void {
  showErrors(
    used.flatMap(({ name, typed }) => {
      const labels = typed?.map(({ label }) => `“${label}”`).join(" and ");
      return labels ? [`${name} was used without what you typed under ${labels}.`] : [];
    }),
  );
}

/** Closes the unchanged teams that were opened from files which added teams now replace. */
export function closeReplaced(disk: Disk, paths: (string | null)[]): void {
  const isGone = (team: Team) =>
    team.home?.disk === disk.id &&
    paths.includes(pathOn(disk, team.name)) &&
    !isEditedOnDisk(team) &&
    !team.typed;
  if (teams.value.some(isGone)) change({ teams: teams.value.filter((team) => !isGone(team)) });
}

export async function closeTeam(id: string): Promise<void> {
  await allChangesMade();
  const team = teamWith(id);
  if (!team) return;
  const holders = disks.value.filter((disk) => disk.added.includes(team.id));
  const losses = [
    ...(isUnsaved(team, teams.value) ? ["It has changes that you have not downloaded."] : []),
    ...(isEditedOnDisk(team) ? ["The disk goes back to the team as it was."] : []),
    ...holders.map((disk) => `It comes off ${titleOf(disk)}.`),
  ];
  if (losses.length && !(await confirm(`Close ${team.name}?`, losses.join(" "), "Close it")))
    return;
  change({
    teams: teams.value.filter(({ id }) => id !== team.id),
    disks: disks.value.map((disk) => ({
      ...disk,
      added: disk.added.filter((id) => id !== team.id),
    })),
  });
  team.home ? go("disk", team.home.disk) : go("start");
}

export async function closeDisk(id: string): Promise<void> {
  await allChangesMade();
  const disk = diskWith(id);
  if (!disk) return;
  const itsTeams = teams.value.filter((team) => team.home?.disk === disk.id);
  const hasChanges = [disk, ...itsTeams].some((item) => isUnsaved(item, teams.value));
  const loss = "It has changes that you have not downloaded.";
  if (hasChanges && !(await confirm(`Close ${titleOf(disk)}?`, loss, "Close it"))) return;
  change({
    teams: teams.value.filter((team) => !itsTeams.includes(team)),
    disks: disks.value.filter(({ id }) => id !== disk.id),
  });
  go("start");
}

export async function closeAll(): Promise<void> {
  await allChangesMade();
  const loss = "Some of it has changes that you have not downloaded.";
  if (hasUnsavedWork.value && !(await confirm("Close everything?", loss, "Close it all"))) return;
  change({ teams: [], disks: [] });
  go("start");
}

function change(changes: Partial<Work>): void {
  work.value = withoutRemovedTeams({ ...work.value, ...changes });
  save(work.value);
}

/** A team that is removed from its disk is closed, or stays open on its own if it was changed. */
function withoutRemovedTeams({ teams, disks }: Work): Work {
  const isRemoved = ({ home, name }: Team) =>
    disks.some(({ id, removed }) => id === home?.disk && removed.includes(name));
  const kept = teams.filter((team) => !isRemoved(team));
  for (const team of teams.filter(
    (each) => isRemoved(each) && (each.text !== each.home?.openedText || each.typed),
  )) {
    const name = freeName(
      fileNameIn(team.name),
      kept.filter(({ home }) => !home),
    );
    kept.push({ ...team, name, home: null, savedText: null });
  }
  return { teams: kept, disks };
}

function freeName(wanted: string, rivals: Team[]): string {
  let name = wanted;
  for (let number = 2; rivals.some((each) => isSameName(each.name, name)); number++) {
    name = withEnding(wanted, `-${number}`);
  }
  return name;
}

function withEnding(name: string, ending: string): string {
  return name.replace(/(\.[^.]*)?$/, `${ending}$1`);
}

function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}
