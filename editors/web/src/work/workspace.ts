/** The open teams and disks, and every change to which of them there are. */

import { computed, signal } from "@preact/signals";
import { confirm } from "../parts/confirm";
import { go } from "./location";
import {
  type Disk,
  isEditedOnDisk,
  isUnsaved,
  newDisk,
  type Team,
  titleOf,
  type Work,
} from "./model";
import { load, save } from "./storage";

const work = signal<Work>({ teams: [], disks: [] });

export const teams = computed(() => work.value.teams);
export const disks = computed(() => work.value.disks);
export const looseTeams = computed(() => teams.value.filter((team) => !team.home));
export const hasUnsavedWork = computed(() =>
  [...teams.value, ...disks.value].some((item) => isUnsaved(item, teams.value)),
);

export async function restore(): Promise<void> {
  work.value = (await load()) ?? work.value;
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
  const taken = new Set(rivals.map((each) => each.name.toLowerCase()));
  let name = team.name;
  for (let number = 2; taken.has(name.toLowerCase()); number++) {
    name = team.name.replace(/(\.[^.]*)?$/, `-${number}$1`);
  }
  const added = { ...team, name };
  change({ teams: [...teams.value, added] });
  return added;
}

export function addDisk(disk: Disk): Disk {
  change({ disks: [...disks.value, disk] });
  return disk;
}

export function updateTeam(id: string, changes: Partial<Team>): void {
  change({ teams: teams.value.map((team) => (team.id === id ? { ...team, ...changes } : team)) });
}

export function updateDisk(id: string, changes: Partial<Disk>): void {
  change({ disks: disks.value.map((disk) => (disk.id === id ? { ...disk, ...changes } : disk)) });
}

/** Puts teams on a disk, or on a new one, and shows it. */
export function putOnDisk(newcomers: Team[], diskId?: string): void {
  const disk = diskWith(diskId) ?? addDisk(newDisk(null));
  updateDisk(disk.id, { added: [...new Set([...disk.added, ...newcomers.map(({ id }) => id)])] });
  go("disk", disk.id);
}

export async function closeTeam(team: Team): Promise<void> {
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

export async function closeDisk(disk: Disk): Promise<void> {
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
  const loss = "Some of it has changes that you have not downloaded.";
  if (hasUnsavedWork.value && !(await confirm("Close everything?", loss, "Close it all"))) return;
  change({ teams: [], disks: [] });
  go("start");
}

function change(changes: Partial<Work>): void {
  work.value = { ...work.value, ...changes };
  save(work.value);
}
