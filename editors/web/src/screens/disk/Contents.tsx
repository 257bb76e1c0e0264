/** What is on a disk, with the changes that its copy will have. */

import { Button } from "../../parts/controls";
import { useDialogForm } from "../../parts/useDialogForm";
import type { AddedTeam, DiskEntry, DiskView, Verdict } from "../../python/calls";
import { go } from "../../work/location";
import { type Disk, fileNameIn, pathOn, type Team, teamsFor } from "../../work/model";
import { openOnDisk } from "../../work/opening";
import { teams, updateDisk, updateTeam } from "../../work/workspace";
import { chooseHomeTeam } from "../play/match";
import { Rename } from "./Rename";

export function Contents({ disk, view }: { disk: Disk; view: DiskView }) {
  const { edited, added } = teamsFor(disk, teams.value);
  function changeTo({ path }: DiskEntry): string {
    const now = pathOn(disk, path);
    if (disk.removed.includes(path)) return "removed";
    if (view.added.some((each) => each.replaces && each.path === now)) return "replaced";
    if (now !== path) return `was ${fileNameIn(path)}`;
    return edited.some(({ name }) => name === path) ? "changed" : "";
  }
  // The view lags a moment behind a change, and must not be matched with the wrong teams.
  const placed = view.added.length === added.length ? view.added : [];
  return (
    <div class="scrolls">
      <table class="listing" aria-label="Files on the disk">
        <thead>
          <tr>
            <th>File</th>
            <th>Team</th>
            <th>Check</th>
            {disk.image && <th class="number">Bytes</th>}
            <th>Actions</th>
          </tr>
        </thead>
        <tbody>
          {added.map((team, index) => (
            <AddedRow key={team.id} disk={disk} team={team} placed={placed[index]} />
          ))}
          {view.entries.map((entry) => (
            <EntryRow
              key={entry.path}
              disk={disk}
              entry={entry}
              change={changeTo(entry)}
              isDamaged={view.damage.length > 0}
            />
          ))}
        </tbody>
      </table>
    </div>
  );
}

function AddedRow({ disk, team, placed }: { disk: Disk; team: Team; placed?: AddedTeam }) {
  const takeOff = () => updateDisk(disk.id, { added: disk.added.filter((id) => id !== team.id) });
  return (
    <tr>
      <th scope="row">
        {placed?.path ?? team.name}{" "}
        {disk.image && placed && <span class="badge">{fateOf(placed)}</span>}
      </th>
      <VerdictCells verdict={placed?.team} />
      {disk.image && <td />}
      <td class="actions">
        <Button class="plain" label={`Edit ${team.name}`} onPress={() => go("team", team.id)}>
          Edit
        </Button>
        <Button class="plain" label={`Take off ${team.name}`} onPress={takeOff}>
          Take off
        </Button>
      </td>
    </tr>
  );
}

function fateOf({ path, replaces }: AddedTeam): string {
  if (!path) return "cannot be added yet";
  return replaces ? "takes the old one's place" : "added";
}

function EntryRow(props: { disk: Disk; entry: DiskEntry; change: string; isDamaged: boolean }) {
  const { disk, entry, change, isDamaged } = props;
  const { path, kind, team } = entry;
  const isGone = change === "removed" || change === "replaced";
  const setRemoved = (removed: string[]) => updateDisk(disk.id, { removed });
  const open = async () => go("team", (await openOnDisk(disk, path, isDamaged)).id);
  async function mend() {
    const { id, home } = await openOnDisk(disk, path, false);
    updateTeam(id, { home: home && { ...home, mustRewrite: true } });
  }
  async function play() {
    chooseHomeTeam(await openOnDisk(disk, path, isDamaged));
    go("play");
  }
  const [shownPath, club] = [pathOn(disk, path), team?.name ?? ""];
  const rename = useDialogForm(`rename ${disk.id} ${path}`, { file: fileNameIn(shownPath), club });
  const action = (verb: string, onPress: () => unknown) => (
    <Button class="plain" label={`${verb} ${shownPath}`} onPress={onPress}>
      {verb}
    </Button>
  );
  return (
    <tr class={isGone ? "gone" : ""}>
      <th scope="row">
        <span>{kind === "drawer" ? `${path}/` : shownPath}</span>{" "}
        {change && <span class="badge">{change}</span>}
        {kind === "link" && <span class="badge">link</span>}
        {entry.is_lost && <span class="badge error">cannot be read</span>}
      </th>
      <VerdictCells verdict={team} />
      <td class="number">{kind === "file" && entry.size.toLocaleString("en")}</td>
      <td class="actions">
        {team && !isGone && action(isDamaged ? "Open" : "Edit", open)}
        {team && !isGone && action("Play", play)}
        {team && !isGone && !isDamaged && action("Rename", rename.open)}
        {team?.form_findings.length && !isGone && !isDamaged ? action("Mend", mend) : null}
        {!isGone && !isDamaged && action("Remove", () => setRemoved([...disk.removed, path]))}
        {change === "removed" &&
          action("Keep", () => setRemoved(disk.removed.filter((each) => each !== path)))}
        {rename.isOpen && <Rename disk={disk} path={path} club={club} form={rename} />}
      </td>
    </tr>
  );
}

function VerdictCells({ verdict }: { verdict?: Verdict | null }) {
  return (
    <>
      <td>{verdict?.name}</td>
      <td>
        <span class={verdict?.severity ?? "sound"}>{verdict?.tally}</span>
        {verdict?.form_findings.map((message) => (
          <small key={message}>{message}</small>
        ))}
      </td>
    </>
  );
}
