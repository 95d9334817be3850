import type { VNode } from "preact";
import { useSession } from "../view/session/context.tsx";
import { Button } from "../view/ui/button.tsx";
import type { BrowserStore } from "./browser-store.ts";

/** Says, until a write succeeds again, that the browser stores nothing. */
export function Warnings({ store }: { store: BrowserStore }): VNode {
  const session = useSession();
  const { words } = session.host;
  const openBackup = async (): Promise<void> =>
    session.show((await import("../view/screens/backup.tsx")).backupScreen());
  return (
    <div id="warnings" role="alert">
      {store.hasFailed.value && (
        <p>
          <span>{words.text("table.storeFull")}</span>
          <Button name="openBackup" onClick={openBackup}>
            {words.text("menu.backup")}
          </Button>
        </p>
      )}
    </div>
  );
}
