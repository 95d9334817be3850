/** Whether a scenario's events are due. */
import { squadIn } from "../battle/figure-index.ts";
import { type Figure, isFighter, isLost } from "../battle/figure.ts";
import type { Play } from "../commands/play.ts";
import { D6 } from "../dice/die.ts";
import { type Procedure, roll } from "../dice/procedure.ts";
import type { Thing } from "../things/thing.ts";
import { fightersAt, holdsPlace, scoreOf } from "../victory/aims.ts";
import { takeEffect } from "./effects.ts";
import type { ScenarioEvent, Trigger } from "./scenario-event.ts";

/** Each event happens at most once here, so one that sets off another cannot go round for ever. */
export function* runEvents(play: Play): Procedure {
  const done = new Set<string>();
  const isGoing = (): boolean => play.battle.stage === "playing";
  for (let before = -1; done.size > before;) {
    before = done.size;
    for (const event of play.battle.events) {
      if (!isGoing()) return;
      if (done.has(event.id) || !(yield* isDue(play, event))) continue;
      done.add(event.id);
      for (const effect of event.effects) if (isGoing()) yield* takeEffect(play, effect);
    }
  }
}

function* isDue(play: Play, event: ScenarioEvent): Procedure<boolean> {
  const { triggers, join, repeats, happened, rolledIn } = event;
  const { round } = play.battle;
  if (triggers.length === 0 || (happened !== null && !repeats)) return false;
  const dice = triggers.filter((trigger) => trigger.kind === "die");
  const counts = triggers.flatMap((trigger) =>
    trigger.kind === "die" ? [] : trigger.not ? Number(countOf(play, trigger) === 0) : countOf(play, trigger),
  );
  const occasion = [...counts, ...(dice.length > 0 ? [round] : [])].join();
  const joined = (each: readonly boolean[]): boolean =>
    join === "and" ? each.every(Boolean) : each.some(Boolean);
  const met = counts.map((count) => count > 0);
  const isUpToDice = dice.length > 0 && joined([...met, true]) !== joined([...met, false]);
  if (occasion === happened || (isUpToDice && rolledIn === round)) return false;

  for (const { needs, not } of isUpToDice ? dice : [])
    met.push((yield* roll(D6, { reason: "event", needs, read: (total) => total >= needs })) !== not);
  const isMet = joined(met);
  // Once its triggers have lapsed, the same occasion may come again.
  play.setItem("events", {
    ...event,
    happened: isMet ? occasion : null,
    rolledIn: isUpToDice ? round : rolledIn,
  });
  return isMet;
}

/** Zero if a trigger does not hold. Otherwise a number that changes when it is met anew. */
function countOf({ battle, ruleset }: Play, trigger: Exclude<Trigger, { kind: "die" }>): number {
  const side = "side" in trigger ? battle.sides.find(({ id }) => id === trigger.side) : undefined;
  switch (trigger.kind) {
    case "round":
      return battle.round >= trigger.round ? battle.round : 0;
    case "phase":
      return ruleset?.phases?.(battle).some(({ id, isNow }) => isNow && id === trigger.phase)
        ? battle.round
        : 0;
    case "falls": {
      const isMeant = ({ id, tags }: Figure | Thing): boolean =>
        id === trigger.who || tags.includes(trigger.who);
      return [
        ...battle.figures.filter(isLost),
        ...battle.things.filter(({ state }) => state === "destroyed"),
      ].filter(isMeant).length;
    }
    case "breaks": {
      const fighters = squadIn(battle.figures, trigger.squad).filter(isFighter);
      return Number(fighters.length > 0 && 2 * fighters.filter(isLost).length >= fighters.length);
    }
    case "enters":
      return Number(
        fightersAt(battle, trigger.place).some(
          (figure) => trigger.side === null || figure.side === trigger.side,
        ),
      );
    case "holds":
      return Number(side !== undefined && holdsPlace(battle, side, trigger.place));
    case "points":
      return Number(side !== undefined && scoreOf(battle, side, ruleset?.headcount) >= trigger.points);
  }
}
