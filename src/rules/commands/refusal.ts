import type { z } from "zod";
import type { Battle, Settings } from "../battle/battle.ts";
import type { Obstruction } from "../geometry/passage.ts";
import type { Cm } from "../geometry/point.ts";
import type { InTheWay } from "../geometry/sight.ts";
import type { ZoneBreach } from "../geometry/zones.ts";
import { type Phrase, phrase, type Values } from "../phrase.ts";
import { thingObstacles } from "../things/obstacles.ts";
import { faultsIn, fieldOf } from "../value-faults.ts";

/** Why something cannot be done: the key `refusal.<code>`, and the figures that go with it. */
export interface Refusal {
  readonly code: string;
  readonly values: Values;
  /** A breach of the rules that a GM may let pass, as opposed to something that cannot be carried out. */
  readonly waivable: boolean;
}

export function foul(code: string, values: Values = {}): Refusal {
  return { code, values, waivable: true };
}

export function impossible(code: string, values: Values = {}): Refusal {
  return { code, values, waivable: false };
}

/** Refuses what costs more of a move than is left. `used` includes the cost. */
export function beyondWhatIsLeft(cost: number, used: number, allowance: number): Refusal {
  return cost > 0
    ? foul("beyondWhatIsLeft", { cost, left: Math.max(0, allowance - used + cost) })
    : foul("beyondMove", { used, allowance });
}

/** Names the limit that a value breaks, if that is why its schema refused it. */
export function beyondLimit({ issues }: z.ZodError): Refusal | undefined {
  const [fault] = faultsIn(issues);
  return fault?.isLimit ? impossible("beyondLimit", { field: fieldOf(fault), why: fault.why }) : undefined;
}

export function isRefusal(value: object): value is Refusal {
  return "waivable" in value;
}

/** A value named `because` is a sentence to add, for a rule that the player may not know. */
export function explain({ code, values }: Refusal): Phrase {
  const { because, ...rest } = values;
  const reason = phrase(`refusal.${code}`, rest);
  return because === undefined ? reason : phrase("common.twoSentences", { first: reason, second: because });
}

export interface Verdict {
  readonly refusal: Refusal | undefined;
  /** The fouls that the GM's setting lets pass. */
  readonly waived: readonly Refusal[];
}

/** Objections are read only as far as the first that refuses, so the checks after it may assume that it passed. */
export function verdictOn(objections: Iterable<Refusal>, { enforcement }: Settings): Verdict {
  const waived: Refusal[] = [];
  for (const objection of objections) {
    if (!objection.waivable || enforcement === "enforce") return { refusal: objection, waived: [] };
    waived.push(objection);
  }
  return { refusal: undefined, waived };
}

export function blockedBy(battle: Battle, obstruction: Obstruction): Refusal {
  switch (obstruction.kind) {
    case "edge":
      return foul("offTheTable");
    case "base": {
      const thing = thingObstacles(battle).find(({ id }) => id === obstruction.id);
      return foul("baseInTheWay", { other: thing?.name ?? { figure: obstruction.id } });
    }
    case "wall":
      if (obstruction.wall.ladder) return foul("ladderInTheWay");
      return foul(obstruction.wall.kind === "cliff" ? "edgeInTheWay" : "wallInTheWay");
    case "astride":
      return foul(obstruction.wall.kind === "cliff" ? "astrideEdge" : "astrideWall");
    case "impassable":
      return foul("impassableGround", { ground: phrase(`look.${obstruction.area.look}`) });
  }
}

export function zoneEntered({ owner, closest }: ZoneBreach, depth: Cm): Refusal {
  return foul("controlZone", { other: { figure: owner.id }, gap: Math.max(0, closest), depth });
}

/** Says what blocks a line of sight. */
export function sightBlockedBy(thing: InTheWay): Phrase {
  if (thing.kind === "base") return phrase("sight.blockedBy", { what: { figure: thing.base.id } });
  if (thing.kind === "wall") return phrase("sight.blockedByWall", { height: thing.wall.height });
  const what = phrase(`look.${thing.area.look}`);
  return thing.kind === "area"
    ? phrase("sight.blockedBy", { what })
    : phrase("sight.blockedByGround", { what, height: thing.area.height ?? 0 });
}
