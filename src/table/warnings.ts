import { downloadBattle } from "../view/files/battle-files.ts";
import { download } from "../view/files/download.ts";
import type { Host } from "../view/host.ts";
import { Live } from "../view/html/live.ts";
import { render } from "../view/html/templates.ts";
import type { Damaged } from "./kept-battles.ts";

interface Warning {
  readonly text: string;
  readonly save: () => void;
}

/** Says when the browser's store has failed us, each time with a way to save what there is. Gives the alarm for a failed write. */
export function mountWarnings(element: HTMLElement, host: Host, damaged: readonly Damaged[]): () => void {
  const { words } = host;
  const warnings: Warning[] = damaged.map(({ why, stored }) => ({
    text: words.text("table.storeDamaged", { why }),
    save: () => download(JSON.stringify(stored), "unreadable-battle.json", "json"),
  }));
  const unwritable: Warning = {
    text: words.text("table.storeFull"),
    save() {
      if (host.seat) void downloadBattle(host, host.seat);
    },
  };
  const live = new Live(
    element,
    () => render(words, "table/warnings", { warnings: warnings.map(({ text }) => text) }),
    {
      saveCopy: ({ index }) => warnings[Number(index)]?.save(),
    },
  );
  return () => {
    if (!warnings.includes(unwritable)) warnings.push(unwritable);
    live.refresh();
  };
}
