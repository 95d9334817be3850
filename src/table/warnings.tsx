import type { VNode } from "preact";
import { downloadBattle } from "../view/files/battle-files.ts";
import { download } from "../view/files/download.ts";
import { useSession } from "../view/session/context.tsx";
import { TaskButton } from "../view/ui/button.tsx";
import type { BrowserStore } from "./browser-store.ts";
import type { Damaged } from "./stored-battles.ts";

/** Reports what the browser's store cannot read or write, each with a button that saves it to a file. */
export function Warnings({ store, damaged }: { store: BrowserStore; damaged: readonly Damaged[] }): VNode {
  const { host } = useSession();
  const { words } = host;
  const warning = (text: string, save: () => unknown): VNode => (
    <p>
      <span>{text}</span>
      <TaskButton name="saveCopy" onClick={save}>
        {words.text("table.saveCopy")}
      </TaskButton>
    </p>
  );
  return (
    <div id="warnings" role="alert">
      {damaged.map(({ why, stored }) =>
        warning(words.text("table.storeDamaged", { why }), () =>
          download(JSON.stringify(stored), "unreadable-battle.json", "json"),
        ),
      )}
      {store.hasFailed.value &&
        warning(words.text("table.storeFull"), () => host.seat && downloadBattle(host, host.seat))}
    </div>
  );
}
