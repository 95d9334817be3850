/** How an event changes a side's aims. No change takes points away, and none pays for the same deed twice. */
import { deepEqual } from "fast-equals";
import type { Battle, Side } from "../battle/battle.ts";
import type { Play } from "../commands/play.ts";
import type { EventEffect } from "../scenario/scenario-event.ts";
import { type Aim, earningsOf, everyAimOf, foesFor, MAX_AIMS, pointsFor, timesMet } from "./aims.ts";
import type { Headcount } from "./tally.ts";

type NewAim = Extract<EventEffect, { kind: "aim" }>;

export function giveAim(play: Play, side: Side, effect: NewAim): void {
  const { battle, ruleset } = play;
  const changed = withNewAim(battle, side, effect, ruleset?.headcount);
  if (deepEqual(changed.aims, side.aims)) return;
  play.setItem("sides", changed);
  play.tell("aimsChange", {
    values: { side: { side: side.id } },
    ...(battle.settings.privateAims && { secret: true, seenBy: [side.id] }),
  });
}

/** Returns the side with the aim. Those that make way for it join its former aims, with what they have earned. */
function withNewAim(battle: Battle, side: Side, effect: NewAim, headcount?: Headcount): Side {
  const { aim, replaces } = effect;
  const repeats = battle.events.some((event) => event.repeats && event.effects.includes(effect));
  const { aims, formerAims = [] } = side;
  const held = replaces || repeats ? aims.find((each) => isSameAim(each, aim)) : undefined;
  const former = held ? undefined : formerAims.find((each) => isSameAim(each, aim));
  const old = held ?? former;

  let given = held ?? notPayingTwice(battle, side, former ?? aim, headcount);
  // An award is a payment. Only an event that keeps making it the side's one aim does not pay it again.
  if (old && isPayment(aim) && !(replaces && repeats))
    given = { ...aim, banked: pointsFor(battle, side, old, headcount) };

  const wanted = held ? aims.map((each) => (each === held ? given : each)) : [...aims, given];
  const surplus = wanted.length > MAX_AIMS ? [aims.find(isPayment) ?? aims[0]] : [];
  const isRetired = (each: Aim): boolean => (replaces ? each !== given : surplus.includes(each));
  const retired = wanted.filter(isRetired).map((each) => ({
    ...each,
    banked: pointsFor(battle, side, each, headcount),
    counted: Math.max(each.counted ?? 0, timesMet(battle, side, each, headcount)),
  }));
  return {
    ...side,
    aims: wanted.filter((each) => !isRetired(each)),
    formerAims: [...formerAims.filter((each) => each !== former), ...retired],
  };
}

/** A side's aims at the start, followed by the others that events can give it. */
export function aimsInStory({ events }: Battle, side: Side): Aim[] {
  const aims = [...side.aims];
  for (const effect of events.flatMap(({ effects }) => effects))
    if (effect.kind === "aim" && effect.side === side.id && !aims.some((aim) => isSameAim(aim, effect.aim)))
      aims.push(effect.aim);
  return aims;
}

/** Whether an aim has given or cost a side points, even if it has since been replaced. */
export function hasScored(battle: Battle, side: Side, aim: Aim, headcount?: Headcount): boolean {
  return earningsOf(battle, side, headcount).some((each) => each.points !== 0 && isSameAim(each.aim, aim));
}

/** Whether two aims offer the same points for the same thing, whatever each has earned. */
export function isSameAim(one: Aim, other: Aim): boolean {
  const terms = (aim: Aim): Aim => ({ ...aim, eachRound: aim.eachRound === true, banked: 0, counted: 0 });
  return deepEqual(terms(one), terms(other));
}

function isPayment({ kind, eachRound }: Aim): boolean {
  return kind === "award" && !eachRound;
}

/** An aim for the lost, or for those who leave, skips any so far that another aim of the side has counted. */
function notPayingTwice(battle: Battle, side: Side, aim: Aim, headcount?: Headcount): Aim {
  const earlier = everyAimOf(side);
  if (aim.kind === "defeat") {
    const paid = earlier.flatMap((each) => (each.kind === "defeat" ? foesFor(battle, side, each) : []));
    const sides = foesFor(battle, side, aim).filter((foe) => paid.includes(foe));
    return sides.length > 0 ? { ...aim, counted: timesMet(battle, side, { ...aim, sides }, headcount) } : aim;
  }
  if (aim.kind !== "hunt" && aim.kind !== "exit") return aim;
  const alike = earlier.filter((each) =>
    isSameAim(each, { ...aim, points: each.points, eachRound: each.eachRound }),
  );
  if (alike.length === 0) return aim;
  const counts = alike.map(({ counted = 0 }) => counted);
  return { ...aim, counted: Math.max(timesMet(battle, side, aim, headcount), ...counts) };
}
