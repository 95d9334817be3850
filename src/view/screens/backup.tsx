import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { phrase } from "../../rules/phrase.ts";
import { makeBackup } from "../backup/make.ts";
import { download } from "../files/download.ts";
import type { Screen } from "../screen.ts";
import { useSession } from "../session/context.tsx";
import { askToKeepStorage } from "../stores/persistence.ts";
import { type Outcome, useAttempt } from "../ui/attempt.ts";
import { Buttons, TaskButton } from "../ui/button.tsx";
import { FileInput, takesFiles } from "../ui/files.tsx";
import { Aside, Fault } from "../ui/layout.tsx";
import { BackupPreview } from "./import/backup.tsx";
import { readFile } from "./import/read-file.ts";

/** Saves all that this user keeps as one file, and restores from one. */
export function backupScreen(): Screen {
  return { id: "backup", title: "menu.backup", width: 560, content: <BackUp /> };
}

function BackUp(): VNode {
  const { host } = useSession();
  const { words } = host;
  const [fault, attempt] = useAttempt();
  const [preview, message] = [useSignal<VNode>(), useSignal<ComponentChildren>()];
  const leave = (done?: ComponentChildren): void => {
    preview.value = undefined;
    message.value = done;
  };
  const run = async (task: () => Outcome): Promise<void> => {
    message.value = words.text("backup.working");
    if (!(await attempt(task))) leave();
  };

  const save = async (): Outcome => {
    const now = new Date();
    const { bytes, missingPictures } = await makeBackup(host, now.getTime());
    // The Swedish form of a date is year, month and day, here in local time.
    download(bytes, `scaramuccia-backup-${now.toLocaleDateString("sv")}.zip`, "zip");
    leave(words.text("backup.saved", { missingPictures }));
    return undefined;
  };
  const read = (file: File): Promise<void> =>
    run(async () => {
      const { content } = await readFile(host, file);
      if (content.kind !== "backup") return phrase("backup.notABackup", { name: file.name });
      const source = { name: file.name, title: "", leave };
      preview.value = <BackupPreview source={source} backup={content.backup} />;
      return undefined;
    });

  if (preview.value) return <div class="sc-screen sc-import">{preview.value}</div>;
  return (
    <div class="sc-screen sc-import sc-backup" {...takesFiles(read)}>
      <p>{words.text(host.isGm ? "backup.forGm" : "backup.forPlayer")}</p>
      {(host.hotSeat || !host.isGm) && <Persistence />}
      <Buttons>
        <TaskButton name="backUp" main onClick={() => run(save)}>
          {words.text("backup.save")}
        </TaskButton>
      </Buttons>
      <label class="sc-drop">
        <b>{words.text("backup.restore")}</b>
        <span class="sc-aside">{words.text("backup.restoreHint")}</span>
        <FileInput name="backupFile" label={words.text("backup.restore")} onFile={read} />
      </label>
      <p role="status">{message.value}</p>
      <Fault of={fault} />
    </div>
  );
}

function Persistence(): VNode | null {
  const { words } = useSession().host;
  const isKept = useSignal<boolean>();
  useEffect(() => void askToKeepStorage().then((answer) => (isKept.value = answer)), []);
  if (isKept.value === undefined) return null;
  return <Aside>{words.text(isKept.value ? "backup.storageKept" : "backup.storageAtRisk")}</Aside>;
}
