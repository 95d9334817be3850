/** When a special rule applies, or an event happens: facts joined by all and any, each of which may have a not. */
import { z } from "zod";
import { cmSchema } from "../geometry/point.ts";
import { AREA_LOOKS } from "../geometry/terrain.ts";
import { tooDeep } from "../value-faults.ts";

/** `led` means that its squad's leader is in play, and `engaged` that it touches an enemy. */
export const STATES = [
  "charging",
  "still",
  "mounted",
  "prone",
  "wounded",
  "engaged",
  "inCover",
  "leader",
  "led",
] as const;

/** The kinds of weapon, as against the entries of one game's tables. A blade is any hand weapon but a spear, and a gun is a thing. */
export const ARMS = ["bow", "firearm", "gun", "thrown", "blade", "spear"] as const;
export const ATTACKS = ["shooting", "melee", ...ARMS] as const;

const id = z.string().min(1).max(64);
const not = z.boolean().default(false);
/**
 * The foe is whom the figure attacks, or is attacked by. At other times it is the nearest enemy that is not hidden.
 * The bearer is the figure that has the rule.
 */
const subject = z.enum(["figure", "foe", "bearer"]).default("figure");

const figureFacts = [
  z.object({ kind: z.literal("is"), not, subject, state: z.enum(STATES) }),
  z.object({ kind: z.literal("tagged"), not, subject, tag: id }),
  /** A weapon or a piece of gear, by its id in the rule tables. */
  z.object({ kind: z.literal("carries"), not, subject, item: id }),
  z.object({ kind: z.literal("ground"), not, subject, look: z.enum(AREA_LOOKS) }),
  z.object({ kind: z.literal("inPlace"), not, subject, place: id }),
  /** It stands on higher ground than the other. */
  z.object({ kind: z.literal("higher"), not, subject }),
  /** The foe is no further off, from base to base. */
  z.object({ kind: z.literal("near"), not, within: cmSchema.min(0).max(1000) }),
] as const;

/** The attack may be the figure's or its foe's. */
const attackFacts = [
  z.object({ kind: z.literal("attack"), not, how: z.enum(ATTACKS) }),
  z.object({ kind: z.literal("weapon"), not, item: id }),
] as const;

const battleFacts = [
  /** From this round on. An event that repeats then comes each round. */
  z.object({ kind: z.literal("round"), not, round: z.int().min(1).max(1000) }),
  /** One of the ruleset's phases is under way. */
  z.object({ kind: z.literal("phase"), not, phase: id }),
  /** A figure or a thing with this tag or this id is lost. */
  z.object({ kind: z.literal("falls"), not, who: id }),
  /** A squad has lost half its fighters. */
  z.object({ kind: z.literal("breaks"), not, squad: id }),
  z.object({ kind: z.literal("holds"), not, side: id, place: id }),
  z.object({ kind: z.literal("points"), not, side: id, points: z.number().min(-1000).max(1000) }),
] as const;

const eventFacts = [
  /** A fighter is in the place, or has just passed through it. With no side, anybody. */
  z.object({ kind: z.literal("enters"), not, side: id.nullable(), place: id }),
  /** A figure or a thing with this tag or this id is in the place. */
  z.object({ kind: z.literal("reaches"), not, who: id, place: id }),
  /** A D6, rolled at most once a round, and only when the other facts leave it to decide. */
  z.object({ kind: z.literal("die"), not, needs: z.int().min(1).max(6) }),
] as const;

export type FigureFact = z.infer<(typeof figureFacts | typeof attackFacts)[number]>;
export type BattleFact = z.infer<(typeof battleFacts | typeof eventFacts)[number]> | Someone;
export type Fact = FigureFact | BattleFact;
export type State = (typeof STATES)[number];

/** Some fighter in play meets all of these. With no side, anybody. */
interface Someone {
  readonly kind: "someone";
  readonly not: boolean;
  readonly side: string | null;
  readonly of: readonly Condition[];
}

export interface Group {
  readonly kind: "all" | "any";
  readonly not: boolean;
  readonly of: readonly Condition[];
}

export type Condition = Fact | Group;

const MAX_CONDITIONS = 10;
/** How many groups may stand one inside another. */
const MAX_DEPTH = 2;

const groupKind = z.object({ kind: z.enum(["all", "any"]) });

type Variant = z.ZodType<Condition> & z.core.$ZodTypeDiscriminable;

function listOf(
  facts: readonly [Variant, ...Variant[]],
  least: number,
  depth = MAX_DEPTH,
): z.ZodType<readonly Condition[]> {
  const of = depth > 0 && listOf(facts, 1, depth - 1);
  const groups = of
    ? (["all", "any"] as const).map((kind) => z.object({ kind: z.literal(kind), not, of }))
    : [];
  const condition = z.discriminatedUnion("kind", [...facts, ...groups], {
    error: ({ input }) => (groupKind.safeParse(input).success ? tooDeep(MAX_DEPTH) : undefined),
  });
  return z.array(condition).min(least).max(MAX_CONDITIONS).readonly();
}

const someone = z.object({
  kind: z.literal("someone"),
  not,
  side: id.nullable(),
  of: listOf(figureFacts, 1),
});

/** A special rule has a figure, and often an attack. An event has neither, so it speaks of figures through `someone`. */
export const ruleConditionsSchema = listOf([...figureFacts, ...attackFacts, ...battleFacts], 0);
export const triggersSchema = listOf([...battleFacts, ...eventFacts, someone], 0);

export function isGroup(condition: Condition): condition is Group {
  return condition.kind === "all" || condition.kind === "any";
}

export function allOf(of: readonly Condition[]): Group {
  return { kind: "all", not: false, of };
}

/** Whether a condition is met. It is undefined if that depends on a fact for which `isSo` returns undefined. */
export function verdictOf(
  condition: Condition,
  isSo: (fact: Fact) => boolean | undefined,
): boolean | undefined {
  const verdict = isGroup(condition) ? verdictOfGroup(condition, isSo) : isSo(condition);
  return verdict === undefined ? undefined : verdict !== condition.not;
}

function verdictOfGroup({ kind, of }: Group, isSo: (fact: Fact) => boolean | undefined): boolean | undefined {
  const deciding = kind === "any";
  let verdict: boolean | undefined = !deciding;
  for (const condition of of) {
    const own = verdictOf(condition, isSo);
    if (own === deciding) return deciding;
    if (own === undefined) verdict = undefined;
  }
  return verdict;
}
