import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Screen } from "../../screen.ts";
import { useSession } from "../../session/context.tsx";
import { libraryField } from "../../stores/armies.ts";
import { Guard } from "../../ui/guard.tsx";
import { Aside } from "../../ui/layout.tsx";
import { ArmyEditor } from "./army-editor.tsx";
import { ArmyList } from "./army-list.tsx";
import { ImportedProfiles } from "./imported-profiles.tsx";
import { OwnProfiles } from "./own-profiles.tsx";

/** The army builder, and the library of armies and profiles. Every change is kept at once. `first` is the id of the army to show. */
export function armiesScreen(first?: string): Screen {
  return { id: "armies", title: "menu.armies", width: 900, content: <Armies first={first} /> };
}

function Armies({ first }: { first: string | undefined }): VNode {
  const { host } = useSession();
  const library = libraryField(host);
  const armies = library.at("armies");
  const shown = useSignal(first);
  const army = armies.item(shown.value) ?? armies.items().at(-1);
  // Once an army is shown it stays, whatever another window adds.
  if (army && shown.peek() !== army.key) shown.value = army.key;
  return (
    <div class="sc-form sc-armies">
      <ArmyList armies={armies.value} shown={army?.key} onShow={(id) => (shown.value = id)} />
      <div class="sc-screen sc-form">
        {army ? (
          <ArmyEditor key={army.key} army={army} library={library} />
        ) : (
          <Aside>{host.words.text("armies.none")}</Aside>
        )}
        <OwnProfiles profiles={library.at("profiles")} />
        {host.isGm && (
          <Guard>
            <ImportedProfiles />
          </Guard>
        )}
      </div>
    </div>
  );
}
