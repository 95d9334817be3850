/** This user's armies and own profiles. */
import {
  type KeptArmy,
  type Library,
  librarySchema,
  type OwnProfile,
  readLibrary,
  writeLibrary,
} from "../../formats/armies/library.ts";
import type { ArmySquad } from "../../rules/commands/muster.ts";
import type { Phrase } from "../../rules/phrase.ts";
import type { Field } from "../form/field.ts";
import type { Host } from "../host.ts";
import { randomId } from "../ids.ts";
import { freeName } from "../names.ts";
import { askToKeepStorage } from "./persistence.ts";
import { storedField } from "./stored.ts";

/** The GM's armies are the world's. A player, who may not write there, keeps theirs in their browser. */
export function libraryField({ games, isGm, worldStore, clientStore }: Host): Field<Library> {
  return storedField(isGm ? worldStore : clientStore, {
    name: "armies",
    schema: librarySchema(games),
    read: (stored) => readLibrary(games, stored),
    write: (library) => writeLibrary(games, library),
  });
}

/** The profiles that the host keeps as documents of its own. */
export function profilesOfHost({ games, profiles }: Host): OwnProfile[] {
  return games.tableRulesets.flatMap((ruleset) =>
    (profiles?.list(ruleset) ?? []).map((troop) => ({ id: randomId("profile"), ruleset: ruleset.id, troop })),
  );
}

export interface NewArmy extends Pick<KeptArmy, "name" | "ruleset" | "limit"> {
  readonly squads: readonly ArmySquad[];
}

/** Adds an army under a name that no other has. One with an empty name is numbered. Returns it as it was kept. */
export async function addArmy(host: Host, army: NewArmy): Promise<KeptArmy | { readonly fault: Phrase }> {
  const { words } = host;
  if (!host.isGm) void askToKeepStorage();
  const squads = army.squads.map(({ name, members }) => ({
    id: randomId("squad"),
    name,
    members: members.map(({ count, troop }) => ({ id: randomId("row"), count, troop })),
  }));
  let kept = { ...army, id: randomId("army"), squads };
  const fault = await libraryField(host)
    .at("armies")
    .update((armies) => {
      const name = army.name || words.text("armies.armyName", { number: armies.length + 1 });
      kept = {
        ...kept,
        name: freeName(
          words,
          name,
          armies.map((each) => each.name),
        ),
      };
      return [...armies, kept];
    });
  return fault ? { fault } : kept;
}
