import type { Condition } from "../../rules/conditions/condition.ts";
import type { Choices } from "../explain/conditions.ts";
import type { Words } from "../language/words.ts";

const not = false;
const subject = "figure";

export const SECOND_ROUND: Condition = { kind: "round", not, round: 2 };
const MOUNTED: Condition = { kind: "is", not, subject, state: "mounted" };

/** A new condition of each of these kinds, if there is something for it to name. */
export function blankConditions(words: Words, kinds: readonly string[], choices: Choices): Condition[] {
  const [side, squad, place, phase, who, item, tag = words.text("condition.newTag")] = (
    ["side", "squad", "place", "phase", "who", "item", "tag"] as const
  ).map((field) => choices[field][0]?.value ?? undefined);
  const of = [kinds.includes("is") ? MOUNTED : SECOND_ROUND];
  const blanks: { readonly [Kind in Condition["kind"]]: Condition | false } = {
    is: MOUNTED,
    tagged: { kind: "tagged", not, subject: "foe", tag },
    carries: item !== undefined && { kind: "carries", not, subject, item },
    ground: { kind: "ground", not, subject, look: "trees" },
    inPlace: place !== undefined && { kind: "inPlace", not, subject, place },
    higher: { kind: "higher", not, subject },
    near: { kind: "near", not, within: 10 },
    attack: { kind: "attack", not, how: "shooting" },
    weapon: item !== undefined && { kind: "weapon", not, item },
    round: SECOND_ROUND,
    phase: phase !== undefined && { kind: "phase", not, phase },
    falls: who !== undefined && { kind: "falls", not, who },
    breaks: squad !== undefined && { kind: "breaks", not, squad },
    holds: place !== undefined && side !== undefined && { kind: "holds", not, side, place },
    points: side !== undefined && { kind: "points", not, side, points: 5 },
    enters: place !== undefined && { kind: "enters", not, side: null, place },
    reaches: who !== undefined && place !== undefined && { kind: "reaches", not, who, place },
    die: { kind: "die", not, needs: 4 },
    someone: { kind: "someone", not, side: null, of: [MOUNTED] },
    all: { kind: "all", not, of },
    any: { kind: "any", not, of },
  };
  return Object.values(blanks).flatMap((blank) => (blank && kinds.includes(blank.kind) ? blank : []));
}
