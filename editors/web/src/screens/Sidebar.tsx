/** The way to every screen, and to each open team and disk. */

import type { ComponentChildren } from "preact";
import { Button } from "../parts/controls";
import { editorOf } from "../work/editor";
import { sheets } from "../work/importing";
import { addressOf, place, type Screen } from "../work/location";
import { isUnsaved, pathOn, type Team, titleOf } from "../work/model";
import { closeAll, disks, diskWith, looseTeams, teams } from "../work/workspace";

export function Sidebar({ isOpen, onLeave }: { isOpen: boolean; onLeave: () => void }) {
  const isEmpty = !teams.value.length && !disks.value.length;
  return (
    <nav
      class={isOpen ? "open" : ""}
      aria-label="Screens and files"
      onClick={onLeave}
      onKeyDown={({ key }) => key === "Escape" && onLeave()}
    >
      <Link screen="start">Start</Link>
      <Link screen="season">A real season</Link>
      <Link screen="play">Play a game</Link>
      {sheets.value.length > 0 && <Link screen="import">Import</Link>}
      <Link screen="about">Help and licences</Link>
      {disks.value.length > 0 && <h2>Disks</h2>}
      {disks.value.map((disk) => (
        <div key={disk.id} class="disk-links">
          <Link screen="disk" id={disk.id}>
            <span>{titleOf(disk)}</span>
            {isUnsaved(disk, teams.value) && <UnsavedMark />}
          </Link>
          {teams.value
            .filter((team) => team.home?.disk === disk.id)
            .map((team) => (
              <TeamLink key={team.id} team={team} />
            ))}
        </div>
      ))}
      {looseTeams.value.length > 0 && <h2>Teams</h2>}
      {looseTeams.value.map((team) => (
        <TeamLink key={team.id} team={team} />
      ))}
      {isEmpty ? (
        <p class="muted">The teams and disks that you open are listed here.</p>
      ) : (
        <Button class="plain" onPress={closeAll}>
          Close everything
        </Button>
      )}
    </nav>
  );
}

function Link(props: { screen: Screen; id?: string; children: ComponentChildren }) {
  const { screen, id, children } = props;
  const isCurrent = (place.value.screen || "start") === screen && place.value.id === id;
  return (
    <a href={id ? addressOf(screen, id) : addressOf(screen)} aria-current={isCurrent && "page"}>
      {children}
    </a>
  );
}

function TeamLink({ team }: { team: Team }) {
  const errors = editorOf(team).findings.value?.filter(
    ({ severity }) => severity === "error",
  ).length;
  return (
    <Link screen="team" id={team.id}>
      <span>{pathOn(diskWith(team.home?.disk), team.name)}</span>
      {errors ? (
        <b class="badge error" role="img" aria-label={`errors: ${errors}`}>
          {errors}
        </b>
      ) : null}
      {isUnsaved(team, teams.value) && <UnsavedMark />}
    </Link>
  );
}

function UnsavedMark() {
  return <i class="unsaved" role="img" aria-label="not downloaded" title="Not downloaded yet" />;
}
