import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Backup } from "../../../formats/backup.ts";
import { planRestoring, restore } from "../../backup/restore.ts";
import { useSession } from "../../session/context.tsx";
import type { Outcome } from "../../ui/attempt.ts";
import { Aside } from "../../ui/layout.tsx";
import { Preview, type Source } from "./preview.tsx";

const MAX_NAMES = 8;

export function BackupPreview({ source, backup }: { source: Source; backup: Backup }): VNode {
  const { host } = useSession();
  const { words } = host;
  // Comparing every battle is slow, and the host changes at each step of restoring.
  const parts = useMemo(() => planRestoring(host, backup), [backup]);
  const isIdle = parts.every(({ added }) => added.length === 0);
  const accept = async (): Outcome => {
    const fault = await restore(host, backup);
    if (!fault) source.leave(words.text(isIdle ? "backup.nothingAdded" : "backup.restored"));
    return fault;
  };
  const date = new Date(backup.made).toLocaleString(words.language, {
    dateStyle: "long",
    timeStyle: "short",
  });
  return (
    <Preview
      source={source}
      warnings={[...backup.warnings, ...parts.flatMap(({ notes }) => notes)]}
      accept={words.text(isIdle ? "common.close" : "import.accept.backup")}
      onAccept={accept}
    >
      <Aside>{words.text("backup.made", { date })}</Aside>
      {parts.length === 0 && <p>{words.text("backup.empty")}</p>}
      <ul class="sc-restoring">
        {parts.map(({ kind, inBackup, added, fault }) => (
          <li key={kind}>
            <b>{words.text(`backup.kind.${kind}`)}</b>
            <span>
              {fault
                ? words.text("backup.notHere", { count: inBackup })
                : words.text("backup.toAdd", { added: added.length, count: inBackup })}
            </span>
            <span class="sc-aside">
              {fault && words.say(fault)}
              {added
                .slice(0, MAX_NAMES)
                .map((name) => words.name(name))
                .join(", ")}
              {added.length > MAX_NAMES && "…"}
            </span>
          </li>
        ))}
      </ul>
    </Preview>
  );
}
