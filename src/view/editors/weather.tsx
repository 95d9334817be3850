import { deepEqual } from "fast-equals";
import type { VNode } from "preact";
import { type Weather, WEATHERS } from "../../rules/scenario/weather.ts";
import type { Scope } from "../explain/conditions.ts";
import { ChangeButton } from "../form/actions.tsx";
import { Field } from "../form/field.ts";
import { NumberInput, TextInput } from "../form/inputs.tsx";
import { Line } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";
import { SpecialRules } from "./special-rules.tsx";

/** The ready-made kinds of weather, and the fields to change one. */
export function WeatherFields({ weather, scope }: { weather: Field<Weather>; scope: Scope }): VNode {
  const words = useWords();
  const stored = weather.at("rules");
  // The editor of special rules also serves troops, whose list may be missing.
  const rules = new Field<Weather["rules"] | undefined>(stored.schema, stored.value, (change) =>
    stored.update((list) => change(list) ?? []),
  );
  return (
    <>
      <Line>
        {Object.entries(WEATHERS).map(([id, ready]) => (
          <ChangeButton
            name="weather"
            value={id}
            pressed={deepEqual(ready, weather.value)}
            change={() => weather.set(ready)}
          >
            {words.text(`conditions.${id}`)}
          </ChangeButton>
        ))}
      </Line>
      <div class="sc-pair">
        <TextInput field={weather.at("name")} label={words.text("setUp.name")} />
        <NumberInput
          field={weather.at("sight")}
          label={words.text("conditions.sight")}
          placeholder={words.text("setUp.noLimit")}
        />
      </div>
      <SpecialRules field={rules} scope={{ ...scope, isForAll: true }} />
    </>
  );
}
