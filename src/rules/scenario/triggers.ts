/** Whether a scenario's events are due. */
import type { Play } from "../commands/play.ts";
import { type Condition, type Fact, isGroup, verdictOf } from "../conditions/condition.ts";
import { countOf } from "../conditions/facts.ts";
import { withMissingAgainst } from "../conditions/missing.ts";
import type { Situation } from "../conditions/situation.ts";
import { D6 } from "../dice/die.ts";
import { type Procedure, roll } from "../dice/procedure.ts";
import type { Told } from "../journal/events.ts";
import { takeEffect } from "./effects.ts";
import { conditionOf, type ScenarioEvent } from "./scenario-event.ts";

type Die = Extract<Fact, { kind: "die" }>;
type Verdicts = (condition: Condition) => boolean | undefined;

/** Each event happens at most once here, so one that sets off another cannot go round for ever. */
export function* runEvents(play: Play): Procedure {
  const moves = play.takeNewMoves();
  const done = new Set<string>();
  const isGoing = (): boolean => play.battle.stage === "playing";
  for (let before = -1; done.size > before;) {
    before = done.size;
    for (const event of play.battle.events) {
      if (!isGoing()) return;
      if (done.has(event.id) || !(yield* isDue(play, event, moves))) continue;
      done.add(event.id);
      // An event's name may give away what the GM has planned.
      play.tell("eventHappens", { values: { event: event.name }, secret: true });
      for (const effect of event.effects) if (isGoing()) yield* takeEffect(play, effect);
    }
  }
}

/** An event that repeats is due again when one of the facts that make it true has come true anew. */
function* isDue(play: Play, event: ScenarioEvent, moves: readonly Told[]): Procedure<boolean> {
  const { triggers, repeats, happened, rolledIn } = event;
  if (triggers.length === 0 || (happened !== null && !repeats)) return false;
  const { battle, ruleset } = play;
  const situation = { battle, ruleset, moves };
  const whole = withMissingAgainst(situation, conditionOf(event));
  const rolled = new Map<Die, boolean>();
  const verdicts: Verdicts = (condition) =>
    verdictOf(condition, (fact) => (fact.kind === "die" ? rolled.get(fact) : countOf(situation, fact) > 0));

  for (let die; rolledIn !== battle.round && (die = decidingDie(whole, verdicts));) {
    const { needs } = die;
    rolled.set(die, yield* roll(D6, { reason: "event", needs, read: (total) => total >= needs }));
  }
  const counts = verdicts(whole) ? countsIn(situation, whole, verdicts) : undefined;
  const last = happened?.split(",") ?? [];
  play.setItem("events", {
    ...event,
    happened: counts?.join() ?? null,
    rolledIn: rolled.size > 0 ? battle.round : rolledIn,
  });
  return counts?.some((count, place) => count > Number(last[place] ?? 0)) ?? false;
}

/** The first die on which a condition still depends. */
function decidingDie(condition: Condition, verdicts: Verdicts): Die | undefined {
  if (verdicts(condition) !== undefined) return undefined;
  if (condition.kind === "die") return condition;
  return "of" in condition
    ? condition.of.flatMap((inner) => decidingDie(inner, verdicts) ?? [])[0]
    : undefined;
}

/** A count for each fact in a condition: zero unless it helps to make the condition true. */
function countsIn(situation: Situation, condition: Condition, verdicts: Verdicts): number[] {
  const isMet = verdicts(condition) === true;
  if (isGroup(condition)) {
    const counts = condition.of.flatMap((inner) => countsIn(situation, inner, verdicts));
    return isMet && !condition.not ? counts : counts.map(() => Number(isMet));
  }
  if (!isMet) return [0];
  if (condition.kind === "die") return [situation.battle.round];
  return [condition.not ? 1 : countOf(situation, condition)];
}
