/** The sentences of conditions, and what their blanks can hold. `editors/conditions.tsx` puts controls in the blanks. */
import type { Battle } from "../../rules/battle/battle.ts";
import { ATTACKS, type Condition, isGroup, STATES } from "../../rules/conditions/condition.ts";
import { AREA_LOOKS } from "../../rules/geometry/terrain.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Choice } from "../form/choices.tsx";
import { namedIn, namesOf, type Words } from "../language/words.ts";
import { choicesOf, nameableIn } from "./nameable.ts";

/** Where a condition stands. In an army there is no battle yet, and so no side or place to name. */
export interface Scope {
  readonly ruleset: Ruleset;
  readonly tables?: object;
  readonly battle?: Battle | undefined;
  /** A special rule's condition may speak of the figure that has the rule. */
  readonly hasBearer?: boolean;
}

export const PICKED = [
  "subject",
  "state",
  "tag",
  "item",
  "look",
  "how",
  "phase",
  "who",
  "squad",
  "side",
  "place",
] as const;

/** The choices for each field of a condition that is picked from a list. */
export type Choices = Readonly<Record<(typeof PICKED)[number], readonly Choice<string | null>[]>>;

export function choicesIn(
  words: Words,
  { ruleset, battle, tables = battle?.tables, hasBearer }: Scope,
): Choices {
  const labelled = (ids: readonly string[], keyOf: (id: string) => string): Choice<string>[] =>
    ids.map((value) => ({ value, label: words.text(keyOf(value)) }));
  const { sides = [], squads = [], places = [], tags = [] } = battle ? nameableIn(words, battle) : {};
  const kit = Object.entries(ruleset.figureFacts?.kit(tables ?? ruleset.tables) ?? {});
  return {
    subject: labelled(["figure", "foe", ...(hasBearer ? ["bearer"] : [])], (id) => `condition.subject.${id}`),
    state: labelled(STATES, (id) => `condition.state.${id}`),
    tag: tags,
    item: kit.map(([value, { name }]) => ({ value, label: words.name(name) })),
    look: labelled(AREA_LOOKS, (id) => `look.${id}`),
    how: labelled(ATTACKS, (id) => `condition.how.${id}`),
    phase: battle ? phasesIn(words, ruleset, battle) : [],
    who: battle ? [...tags, ...notablesIn(words, battle), ...choicesOf(words, battle.things)] : [],
    squad: squads,
    side: sides,
    place: places,
  };
}

function phasesIn(words: Words, ruleset: Ruleset, battle: Battle): Choice<string>[] {
  const phases = ruleset.phases?.(battle) ?? [];
  return phases.map(({ id, label }) => ({ value: id, label: words.say(label, namesOf(battle)) }));
}

/** The leaders, and any other figure that a scenario's file has made an event wait for. */
function notablesIn(words: Words, battle: Battle): Choice<string>[] {
  const awaited = (condition: Condition): string[] =>
    isGroup(condition) ? condition.of.flatMap(awaited) : "who" in condition ? [condition.who] : [];
  const ids = new Set(battle.events.flatMap(({ triggers }) => triggers.flatMap(awaited)));
  return battle.figures
    .filter(({ id, kind }) => kind === "leader" || ids.has(id))
    .map((figure) => ({ value: figure.id, label: words.name(namedIn(battle, figure)) }));
}

/** The choices as one condition words them. */
export function choicesFor(words: Words, choices: Choices, { kind, not }: Condition): Choices {
  const anybody = { value: null, label: words.text("events.anybody") };
  return {
    ...choices,
    ...(not && {
      state: STATES.map((value) => ({ value, label: words.text(`condition.notState.${value}`) })),
    }),
    ...((kind === "enters" || kind === "someone") && { side: [anybody, ...choices.side] }),
  };
}

/** The key of a condition's sentence. */
export function sentenceOf({ kind, not }: Condition): string {
  return not && kind !== "is" ? `condition.not.${kind}` : `condition.so.${kind}`;
}

/** Conditions that must all be met, as one clause. */
export function describeConditions(words: Words, conditions: readonly Condition[], scope: Scope): string {
  const all = choicesIn(words, scope);
  const describe = (condition: Condition): string => {
    if (isGroup(condition) && !condition.not && condition.of.length > 1) {
      const joint = words.text(condition.kind === "any" ? "events.join.or" : "events.join.and");
      const clause = condition.of.map(describe).join(` ${joint} `);
      return conditions.length === 1 && condition === conditions[0] ? clause : `(${clause})`;
    }
    const choices = choicesFor(words, all, condition);
    const blanks = Object.entries(condition).flatMap(([field, value]): [string, string | number][] => {
      const picked = PICKED.find((each) => each === field);
      if (!picked) return typeof value === "number" ? [[field, value]] : [];
      return [[field, choices[picked].find((choice) => choice.value === value)?.label ?? String(value)]];
    });
    const sentence = words.text(sentenceOf(condition), Object.fromEntries(blanks));
    return "of" in condition ? `${sentence} (${condition.of.map(describe).join("; ")})` : sentence;
  };
  return conditions.map(describe).join(` ${words.text("events.join.and")} `);
}
