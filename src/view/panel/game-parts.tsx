import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PanelExtension } from "../game.ts";
import type { Host } from "../host.ts";
import { useSession } from "../session/context.tsx";

export function loadExtensions({ games }: Host): Promise<PanelExtension[]> {
  return Promise.all(games.all.flatMap((game) => game.panel?.() ?? []));
}

/** What the games add to the panel. Each is shown in every battle, since a campaign's table is of another game. */
export function GameParts(): VNode {
  const { host } = useSession();
  const extensions = useSignal<readonly PanelExtension[]>([]);
  useLayoutEffect(() => void loadExtensions(host).then((loaded) => (extensions.value = loaded)), [host]);
  return (
    <>
      {extensions.value.map(({ Part }) => (
        <Part />
      ))}
    </>
  );
}
