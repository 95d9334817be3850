import { z } from "zod";
import { Versioned } from "../../formats/versioned.ts";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure, SquadId, Troop } from "../../rules/battle/figure.ts";
import { squadOf } from "../../rules/battle/forces.ts";
import { asTroop } from "../../rules/battle/muster.ts";
import { stableId } from "../data/ids.ts";
import { actorDataFor } from "../data/troop.ts";
import { type Flagged, type Flags, flagsOf, readFlag } from "./flags.ts";
import type { SceneBattle } from "./scene-battle.ts";

/** The identical figures of one squad, which share an actor. */
export interface ActorGroup {
  readonly actorId: string;
  readonly squad: SquadId;
  readonly troop: Troop;
  readonly figures: Figure[];
}

const actorFlag = z.object({
  actor: z.string(),
  battle: z.string(),
  squad: z.string(),
  /** The user whom the system last made its owner. Any other owner was chosen by the GM. */
  player: z.string().nullable(),
  /** A digest of the troop that it shows. */
  troop: z.string(),
});
export const ACTOR_FLAG = new Versioned("actor", actorFlag);

export type ActorFlag = z.infer<typeof actorFlag>;

export type ActorSource = Omit<ReturnType<typeof actorDataFor>, "flags"> & {
  readonly _id: string;
  readonly folder: string;
  readonly ownership: Record<string, number>;
  readonly flags: Flags<ActorFlag>;
};

export const OWNERSHIP = { none: 0, owner: 3 };

/** A duplicated actor has the flag but a different id, and belongs to no battle. */
export function readActorFlag(actor: Flagged & { readonly id: string | null }): ActorFlag | undefined {
  const flag = readFlag(ACTOR_FLAG, actor);
  return flag?.actor === actor.id ? flag : undefined;
}

export function folderId(battleId: string): string {
  return stableId(battleId, "folder");
}

/** An actor's id is derived from its first figure, not its profile, so that it survives an edit of the profile. */
export function actorGroupsOf(battleId: string, { figures }: Battle): ActorGroup[] {
  const groups = new Map<string, ActorGroup>();
  for (const figure of figures) {
    const { id, squad, kind } = figure;
    const troop = asTroop(figure);
    const likeness = JSON.stringify([squad, troop]);
    const group: ActorGroup = groups.get(likeness) ?? {
      actorId: stableId(battleId, id, kind),
      squad,
      troop,
      figures: [],
    };
    group.figures.push(figure);
    groups.set(likeness, group);
  }
  return [...groups.values()];
}

export function actorFlagFor({ id, battle }: SceneBattle, { actorId, squad, troop }: ActorGroup): ActorFlag {
  return {
    actor: actorId,
    battle: id,
    squad,
    player: squadOf(battle, squad).player,
    troop: stableId(JSON.stringify(troop)),
  };
}

export function actorSource(sceneBattle: SceneBattle, group: ActorGroup): ActorSource {
  const { id, ruleset, battle, words } = sceneBattle;
  const flag = actorFlagFor(sceneBattle, group);
  return {
    ...actorDataFor(group.troop, ruleset, battle.tables, words),
    _id: group.actorId,
    folder: folderId(id),
    ownership: { default: OWNERSHIP.none, ...(flag.player !== null && { [flag.player]: OWNERSHIP.owner }) },
    flags: flagsOf(ACTOR_FLAG, flag),
  };
}
