/** A floppy that was opened or is being packed, and the copy of it that can be downloaded. */

import { useEffect } from "preact/hooks";
import {
  Button,
  Checkbox,
  Labelled,
  Lines,
  Menu,
  OpenButton,
  TextBox,
  Waiting,
} from "../../parts/controls";
import { useSettled } from "../../parts/useSettled";
import { capitalised } from "../../parts/words";
import type { DiskView } from "../../python/calls";
import { useAnswer } from "../../python/useAnswer";
import { downloadDisk, downloadFilesOf } from "../../work/downloads";
import { type Disk, draftOf, titleOf } from "../../work/model";
import { putShippedOnDisk } from "../../work/opening";
import {
  closeDisk,
  closeReplaced,
  looseTeams,
  putOnDisk,
  teams,
  updateDisk,
} from "../../work/workspace";
import { Contents } from "./Contents";
import { ToAnAmiga } from "./ToAnAmiga";

export function DiskScreen({ disk }: { disk: Disk }) {
  const [typed, isSettled] = useSettled({
    name: disk.name,
    drawer: disk.drawer,
    volume: disk.volume,
  });
  const answer = useAnswer("view_disk", { draft: draftOf({ ...disk, ...typed }, teams.value) });
  const { value: view, error } = answer;
  const isWaiting = answer.isWaiting || !isSettled;
  useEffect(() => {
    if (view && !isWaiting)
      closeReplaced(
        disk,
        view.added.map(({ path }) => path),
      );
  }, [disk, view, isWaiting]);
  const { image } = disk;
  const isDamaged = Boolean(view?.damage.length);
  const isEmpty = !image && !disk.added.length;
  return (
    <div class="page disk" aria-busy={isWaiting}>
      <div class="heading">
        <div>
          <h1>{titleOf(disk)}</h1>
          <p class="muted">{capitalised(view?.description || (image ? "" : "a new disk"))}</p>
        </div>
        <div class="buttons">
          {image && !isDamaged && (
            <Button onPress={() => downloadFilesOf(disk)}>Download its files</Button>
          )}
          <Button onPress={() => closeDisk(disk.id)}>Close</Button>
          <Button
            class="primary"
            disabled={!view || (!isWaiting && view.problem !== null)}
            onPress={() => downloadDisk(disk.id)}
          >
            Download the disk
          </Button>
        </div>
      </div>
      {!view && !error && <Waiting>Reading the disk, and checking its teams…</Waiting>}
      <div role="alert">
        {error && <p class="notice error">{error}</p>}
        {view?.problem && !isDamaged && !isEmpty && (
          <p class="notice error">The disk cannot be written yet: {view.problem}.</p>
        )}
      </div>
      {view && isDamaged && <Damage disk={disk} view={view} />}
      {disk.repair && <p class="notice sound">The copy that you download has a sound bitmap.</p>}
      {view && view.remarks.length > 0 && (
        <div class="notice warning">
          <Lines lines={view.remarks.map(capitalised)} />
        </div>
      )}
      {view && !isDamaged && <Additions disk={disk} />}
      {isEmpty ? (
        <p class="muted">Add some teams, or drop their files here.</p>
      ) : (
        view && <Contents disk={disk} view={view} />
      )}
      {view && !isDamaged && <Settings disk={disk} />}
      <ToAnAmiga />
    </div>
  );
}

function Damage({ disk, view }: { disk: Disk; view: DiskView }) {
  const files = view.entries.filter(({ kind }) => kind === "file");
  const readable = files.filter(({ is_lost }) => !is_lost).length;
  return (
    <section class="notice error">
      <h2>This disk is damaged, so it is left alone</h2>
      <Lines lines={view.damage.map(capitalised)} />
      <p>
        Files that can be rescued: {readable} of the {files.length} found.{" "}
        {view.can_repair
          ? "Only its bitmap, the record of free blocks, is wrong, and a copy can be repaired."
          : "If it was read from a real floppy, reading that again may give a better image."}
      </p>
      <div class="buttons">
        {view.can_repair && (
          <Button onPress={() => updateDisk(disk.id, { repair: true })}>Repair a copy</Button>
        )}
        <Button onPress={() => downloadFilesOf(disk)}>Rescue the files</Button>
      </div>
    </section>
  );
}

function Additions({ disk }: { disk: Disk }) {
  const shipped = useAnswer("shipped", {}).value ?? [];
  const others = looseTeams.value.filter(({ id }) => !disk.added.includes(id));
  return (
    <div class="buttons">
      <OpenButton>Add team files…</OpenButton>
      {others.length > 0 && (
        <Menu label="Add an open team">
          {others.length > 1 && (
            <Button onPress={() => putOnDisk(others, disk.id)}>All of them</Button>
          )}
          {others.map((team) => (
            <Button key={team.id} onPress={() => putOnDisk([team], disk.id)}>
              {team.name}
            </Button>
          ))}
        </Menu>
      )}
      <Menu label="Add a ready-made team">
        {shipped.map(({ name }) => (
          <Button key={name} onPress={() => putShippedOnDisk(name, disk)}>
            {name}
          </Button>
        ))}
      </Menu>
    </div>
  );
}

function Settings({ disk }: { disk: Disk }) {
  const set = (changes: Partial<Disk>) => updateDisk(disk.id, changes);
  const usualDrawer = disk.image
    ? "Left empty, they go beside the disk's own."
    : "Left empty, there is none.";
  return (
    <section>
      <h2>Settings</h2>
      <div class="fields">
        <Labelled label="Download as" help="A name that ends in .adz compresses it.">
          <TextBox value={disk.name} onType={(name) => set({ name })} />
        </Labelled>
        <Labelled label="Drawer for added teams" help={usualDrawer}>
          <TextBox value={disk.drawer} onType={(drawer) => set({ drawer })} />
        </Labelled>
        {!disk.image && (
          <>
            <Labelled label="Volume name" help="What the Amiga calls the disk.">
              <TextBox value={disk.volume} onType={(volume) => set({ volume })} />
            </Labelled>
            <Labelled label="File system" help="Kickstart 1.x reads only OFS.">
              <select
                value={disk.filesystem}
                onChange={(event) =>
                  set({ filesystem: event.currentTarget.value as Disk["filesystem"] })
                }
              >
                <option value="ofs">OFS</option>
                <option value="ffs">FFS</option>
              </select>
            </Labelled>
          </>
        )}
      </div>
      {disk.image ? (
        <Checkbox
          label="Replace other files of the same name, and protected ones"
          checked={disk.force}
          onChange={(force) => set({ force })}
        />
      ) : (
        <Checkbox
          label="High density, 1.76 MB, which needs an HD drive"
          checked={disk.hd}
          onChange={(hd) => set({ hd })}
        />
      )}
      {disk.image && (
        <Checkbox
          label="Fit added teams to the game's own: their names, jerseys and lines"
          checked={!disk.no_fit}
          onChange={(fit) => set({ no_fit: !fit })}
        />
      )}
      <Checkbox
        label="Write teams in spite of their errors"
        checked={disk.unchecked}
        onChange={(unchecked) => set({ unchecked })}
      />
    </section>
  );
}
