/** Renaming a team that came on a disk: its file, the team itself, or both. */

import { Labelled } from "../../parts/controls";
import { Dialog } from "../../parts/Dialog";
import type { DialogForm } from "../../parts/useDialogForm";
import { checker, Refusal } from "../../python/client";
import { editorOf } from "../../work/editor";
import { type Disk, draftOf, fileNameIn } from "../../work/model";
import { openOnDisk } from "../../work/opening";
import { updateDisk } from "../../work/workspace";

interface Props {
  disk: Disk;
  path: string;
  /** The team's name as it is now. */
  club: string;
  form: DialogForm<"file" | "club">;
}

export function Rename({ disk, path, club, form }: Props) {
  async function run() {
    const [file, name] = [form.values.file.trim(), form.values.club.trim()];
    const { [path]: _earlier, ...others } = disk.renamed ?? {};
    const renamed = file === fileNameIn(path) ? others : { ...others, [path]: file };
    const draft = draftOf({ ...disk, renamed }, []);
    const { problem } = await checker.call("view_disk", { draft });
    if (problem) throw new Refusal(problem);
    if (name !== club) {
      const team = await openOnDisk(disk, path, false);
      await editorOf(team).edit({ kind: "SetLine", tag: "NA", values: { name } });
    }
    updateDisk(disk.id, { renamed });
  }
  return (
    <Dialog title={`Rename ${path}`} action={{ label: "Rename it", run }} onClose={form.close}>
      <Labelled label="File name" help="Up to 30 characters, without : or /.">
        <input {...form.field("file")} required autocomplete="off" />
      </Labelled>
      <Labelled label="Team name">
        <input {...form.field("club")} autocomplete="off" />
      </Labelled>
    </Dialog>
  );
}
