/** A scenario's events, each a sentence of triggers and effects. */
import type { VNode } from "preact";
import type { Battle } from "../../rules/battle/battle.ts";
import { exists, mentionsIn } from "../../rules/references/fields.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { eventSchema, type ScenarioEvent } from "../../rules/scenario/scenario-event.ts";
import { type Choices, choicesIn } from "../explain/conditions.ts";
import { type Nameable, nameableIn } from "../explain/nameable.ts";
import { AddMenu, ChangeButton, RemoveButton } from "../form/actions.tsx";
import { Checkbox, EnumSelect } from "../form/choices.tsx";
import type { Field, ItemField } from "../form/field.ts";
import { TextInput } from "../form/inputs.tsx";
import { randomId } from "../ids.ts";
import { Clause, Fold, Line } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";
import { SECOND_ROUND } from "./blank-conditions.ts";
import { Conditions } from "./conditions.tsx";
import { blankEffects, EffectSentence } from "./effects.tsx";

/** With more events than this, those that have an effect start folded. */
const MAX_OPEN = 2;

export function Events({ battle, ruleset }: { battle: Field<Battle>; ruleset: Ruleset }): VNode {
  const words = useWords();
  const events = battle.at("events");
  const names = nameableIn(words, battle.value);
  const choices = choicesIn(words, { ruleset, battle: battle.value });
  const blank = (): ScenarioEvent =>
    eventSchema.parse({
      id: randomId("event"),
      name: words.text("events.name", { number: events.value.length + 1 }),
      triggers: [SECOND_ROUND],
      effects: [],
    });
  return (
    <>
      {events.items().map((event) => (
        <EventFields
          key={event.key}
          event={event}
          names={names}
          choices={choices}
          battle={battle.value}
          ruleset={ruleset}
        />
      ))}
      <Line>
        <ChangeButton name="addEvent" change={() => events.add(blank())}>
          {words.text("events.add")}
        </ChangeButton>
      </Line>
    </>
  );
}

interface Props {
  readonly event: ItemField<ScenarioEvent>;
  readonly names: Nameable;
  readonly choices: Choices;
  readonly battle: Battle;
  readonly ruleset: Ruleset;
}

function EventFields({ event, names, choices, battle, ruleset }: Props): VNode {
  const words = useWords();
  const effects = event.at("effects");
  const isBroken = mentionsIn(event.value).some((mention) => !exists(ruleset, battle, mention));
  return (
    <Fold
      title={
        isBroken ? words.text("events.broken", { name: event.value.name }) : words.name(event.value.name)
      }
      startsOpen={battle.events.length <= MAX_OPEN || effects.value.length === 0}
    >
      <Line>
        <TextInput field={event.at("name")} label={words.text("setUp.name")} required />
        <RemoveButton item={event} of={event.value.name} />
      </Line>
      <Conditions
        list={event.at("triggers")}
        choices={choices}
        opening={words.text("events.when")}
        joint={
          <EnumSelect
            field={event.at("join")}
            label={words.text("events.field.join")}
            keyOf={(id) => `events.join.${id}`}
          />
        }
      />
      {effects.items().map((effect) => (
        <Clause
          key={effect.key}
          button={<RemoveButton item={effect} of={words.text(`events.effect.${effect.value.kind}`)} />}
        >
          <span>{words.text("events.then")}</span>
          <EffectSentence effect={effect} names={names} battle={battle} ruleset={ruleset} />
        </Clause>
      ))}
      <Line>
        <AddMenu
          name="addEffect"
          label={words.text("events.addEffect")}
          choices={blankEffects(words, names, battle.table)}
          onPick={(effect) => effects.add(effect)}
        />
        <Checkbox field={event.at("repeats")} label={words.text("events.repeats")} />
      </Line>
    </Fold>
  );
}
