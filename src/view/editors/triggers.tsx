/** The triggers of a scenario's events, as sentences. */
import type { VNode } from "preact";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import type { Trigger } from "../../rules/scenario/scenario-event.ts";
import { type Choice, Select } from "../form/choices.tsx";
import type { Field } from "../form/field.ts";
import { NumberInput } from "../form/inputs.tsx";
import { Sentence } from "../form/sentence.tsx";
import { namedIn, namesOf, type Words } from "../language/words.ts";
import { useWords } from "../ui/words.ts";
import { type Nameable, nameableIn } from "./nameable.ts";

export interface TriggerNames extends Nameable {
  readonly phases: readonly Choice<string>[];
  /** The tags and the leaders, whose loss can be a trigger. */
  readonly losses: readonly Choice<string>[];
}

export const SECOND_ROUND: Trigger = { kind: "round", not: false, round: 2 };

export function triggerNamesIn(words: Words, ruleset: Ruleset, battle: Battle): TriggerNames {
  const names = nameableIn(words, battle);
  const phases = (ruleset.phases?.(battle) ?? []).map(({ id, label }) => ({
    value: id,
    label: words.say(label, namesOf(battle)),
  }));
  const leaders = battle.figures
    .filter(({ kind }) => kind === "leader")
    .map((figure) => ({ value: figure.id, label: words.name(namedIn(battle, figure)) }));
  return { ...names, phases, losses: [...names.tags, ...leaders] };
}

/** Returns a new trigger of each kind for which the battle has something to name. */
export function blankTriggers(words: Words, names: TriggerNames): Choice<Trigger>[] {
  const [side, squad, place, phase, who] = [
    names.sides,
    names.squads,
    names.places,
    names.phases,
    names.losses,
  ].map((choices) => choices[0]?.value);
  const not = false;
  const triggers: (Trigger | false)[] = [
    SECOND_ROUND,
    phase !== undefined && { kind: "phase", not, phase },
    who !== undefined && { kind: "falls", not, who },
    squad !== undefined && { kind: "breaks", not, squad },
    place !== undefined && { kind: "enters", not, side: null, place },
    place !== undefined && side !== undefined && { kind: "holds", not, side, place },
    side !== undefined && { kind: "points", not, side, points: 5 },
    { kind: "die", not, needs: 4 },
  ];
  return triggers.flatMap((value) =>
    value ? { value, label: words.text(`events.trigger.${value.kind}`) } : [],
  );
}

/** It belongs in a `Line`. */
export function TriggerSentence({ trigger, names }: { trigger: Field<Trigger>; names: TriggerNames }): VNode {
  const words = useWords();
  const { kind } = trigger.value;
  const number = (key: "round" | "points" | "needs", label: string): VNode | undefined => {
    const field = trigger.ifHas(key);
    return field && <NumberInput field={field} label={label} />;
  };
  const select = (
    key: "phase" | "who" | "squad" | "side" | "place",
    label: string,
    choices: readonly Choice<string | null>[],
  ): VNode | undefined => {
    const field = trigger.ifHas(key);
    return field && <Select field={field} label={label} choices={choices} />;
  };
  const anybody = kind === "enters" ? [{ value: null, label: words.text("events.anybody") }] : [];
  return (
    <>
      <Select
        field={trigger.at("not")}
        label={words.text("events.field.not")}
        choices={[
          { value: false, label: words.text("events.is") },
          { value: true, label: words.text("events.isNot") },
        ]}
      />
      <Sentence
        text={`events.if.${kind}`}
        blanks={{
          round: number("round", words.text("events.field.round")),
          points: number("points", words.text("aims.field.points")),
          needs: number("needs", words.text("events.field.needs")),
          phase: select("phase", words.text("events.field.phase"), names.phases),
          who: select("who", words.text("events.field.who"), names.losses),
          squad: select("squad", words.text("sheet.column.squad"), names.squads),
          side: select("side", words.text("setUp.side"), [...anybody, ...names.sides]),
          place: select("place", words.text("aims.field.place"), names.places),
        }}
      />
    </>
  );
}
