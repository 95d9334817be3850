/** A scenario's events, each a sentence of triggers and effects. */
import type { VNode } from "preact";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { eventSchema, type ScenarioEvent } from "../../rules/scenario/scenario-event.ts";
import { AddMenu, ChangeButton, RemoveButton } from "../form/actions.tsx";
import { Checkbox, EnumSelect } from "../form/choices.tsx";
import type { Field, ItemField } from "../form/field.ts";
import { TextInput } from "../form/inputs.tsx";
import { randomId } from "../ids.ts";
import { Box, Line } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";
import { blankEffects, EffectSentence } from "./effects.tsx";
import {
  blankTriggers,
  SECOND_ROUND,
  type TriggerNames,
  triggerNamesIn,
  TriggerSentence,
} from "./triggers.tsx";

export function Events({ battle, ruleset }: { battle: Field<Battle>; ruleset: Ruleset }): VNode {
  const words = useWords();
  const events = battle.at("events");
  const names = events.value.length > 0 ? triggerNamesIn(words, ruleset, battle.value) : undefined;
  const blank = (): ScenarioEvent =>
    eventSchema.parse({
      id: randomId("event"),
      name: words.text("events.name", { number: events.value.length + 1 }),
      triggers: [SECOND_ROUND],
      effects: [],
    });
  return (
    <>
      {names &&
        events
          .items()
          .map((event) => (
            <EventFields
              key={event.key}
              event={event}
              names={names}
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
  readonly names: TriggerNames;
  readonly battle: Battle;
  readonly ruleset: Ruleset;
}

function EventFields({ event, names, battle: { table }, ruleset }: Props): VNode {
  const words = useWords();
  const [triggers, effects] = [event.at("triggers"), event.at("effects")];
  return (
    <Box>
      <Line>
        <TextInput field={event.at("name")} label={words.text("setUp.name")} required />
        <RemoveButton item={event} of={event.value.name} />
      </Line>
      {triggers.items().map((trigger, index) => (
        <div key={trigger.key} class="sc-line sc-clause">
          {index === 0 ? (
            <span>{words.text("events.when")}</span>
          ) : (
            <EnumSelect
              field={event.at("join")}
              label={words.text("events.field.join")}
              keyOf={(id) => `events.join.${id}`}
            />
          )}
          <TriggerSentence trigger={trigger} names={names} />
          <RemoveButton item={trigger} of={words.text(`events.trigger.${trigger.value.kind}`)} />
        </div>
      ))}
      <Line>
        <AddMenu
          name="addTrigger"
          label={words.text("events.addTrigger")}
          choices={blankTriggers(words, names)}
          onPick={(trigger) => triggers.add(trigger)}
        />
      </Line>
      {effects.items().map((effect) => (
        <div key={effect.key} class="sc-line sc-clause">
          <span>{words.text("events.then")}</span>
          <EffectSentence effect={effect} names={names} table={table} ruleset={ruleset} />
          <RemoveButton item={effect} of={words.text(`events.effect.${effect.value.kind}`)} />
        </div>
      ))}
      <Line>
        <AddMenu
          name="addEffect"
          label={words.text("events.addEffect")}
          choices={blankEffects(words, names, table)}
          onPick={(effect) => effects.add(effect)}
        />
        <Checkbox field={event.at("repeats")} label={words.text("events.repeats")} />
      </Line>
    </Box>
  );
}
