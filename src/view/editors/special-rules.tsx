/** Special rules as sentences with controls in them. `explain/special-rules.ts` has the same sentences as text. */
import type { ComponentChildren, VNode } from "preact";
import { cmSchema } from "../../rules/geometry/point.ts";
import { AREA_LOOKS } from "../../rules/geometry/terrain.ts";
import type { SpecialEffect, SpecialRule } from "../../rules/special/special-rule.ts";
import { choicesIn } from "../explain/conditions.ts";
import type { RuleScope } from "../explain/special-rules.ts";
import { AddMenu, FullNote, RemoveButton } from "../form/actions.tsx";
import { EnumSelect, Select } from "../form/choices.tsx";
import type { Field } from "../form/field.ts";
import { NumberInput, TextInput } from "../form/inputs.tsx";
import { Sentence } from "../form/sentence.tsx";
import { Box, Line } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";
import { Conditions } from "./conditions.tsx";
import { blankEffects, rulesOffered } from "./offered-rules.ts";

interface Props<T> {
  readonly field: Field<T>;
  readonly scope: RuleScope;
}

/** The rules of a troop, a figure or the table, with a menu that adds one. */
export function SpecialRules({ field: rules, scope }: Props<readonly SpecialRule[] | undefined>): VNode {
  const words = useWords();
  return (
    <>
      {rules.items().map((rule) => (
        <SpecialRuleEditor key={rule.key} field={rule} scope={scope}>
          <RemoveButton item={rule} of={words.name(rule.value.name)} />
        </SpecialRuleEditor>
      ))}
      <FullNote list={rules} />
      {!rules.isFull() && (
        <Line>
          <AddMenu
            name="addRule"
            label={words.text("special.add")}
            choices={rulesOffered(words, scope.ruleset)
              .filter(({ whom }) => whom === "self" || !scope.isForAll)
              .map((value) => ({
                value,
                label: words.name(value.name),
              }))}
            onPick={(rule) => rules.add(rule)}
          />
        </Line>
      )}
    </>
  );
}

/** One rule. `children` stand beside its name. */
export function SpecialRuleEditor({
  field,
  scope,
  children,
}: Props<SpecialRule> & { readonly children?: ComponentChildren }): VNode {
  const words = useWords();
  const { effect, text } = field.value;
  const isReminder = effect.kind === "reminder";
  return (
    <Box>
      <Line>
        <TextInput field={field.at("name")} label={words.text("special.field.name")} required />
        {children}
      </Line>
      {!isReminder && (
        <Conditions
          list={field.at("when")}
          choices={choicesIn(words, { ...scope, hasBearer: !scope.isForAll })}
          opening={words.text("special.if")}
          joint={<span>{words.text("events.join.and")}</span>}
        />
      )}
      <Line>
        {!isReminder &&
          (scope.isForAll ? <span>{words.text("special.whom.everyone")}</span> : <Whom field={field} />)}
        <Select
          field={field.at("effect")}
          label={words.text("special.field.effect")}
          choices={blankEffects(scope.ruleset).map((value) => ({
            value,
            label: words.text(`special.effect.${value.kind}`),
          }))}
          matches={(choice, value) => choice.kind === value.kind}
        />
        {!isReminder && <EffectTerms key={effect.kind} field={field.at("effect")} scope={scope} />}
      </Line>
      {(isReminder || text !== "") && (
        <Line>
          <TextInput field={field.at("text")} label={words.text("special.field.text")} lines={2} />
        </Line>
      )}
    </Box>
  );
}

function Whom({ field }: { field: Field<SpecialRule> }): VNode {
  const words = useWords();
  const within = <NumberInput field={field.at("within")} label={words.text("special.field.within")} />;
  return (
    <>
      <EnumSelect
        field={field.at("whom")}
        label={words.text("special.field.whom")}
        keyOf={(id) => `special.whom.${id}`}
      />
      {field.value.whom !== "self" && <Sentence text="special.within" blanks={{ within }} />}
    </>
  );
}

function EffectTerms({ field, scope }: Props<SpecialEffect>): VNode {
  const { specials } = scope.ruleset;
  const words = useWords();
  const [roll, trait, look] = [field.ifHas("roll"), field.ifHas("trait"), field.ifHas("look")];
  const [by, worst, who] = [field.ifHas("by"), field.ifHas("worst"), field.ifHas("of")];
  const [more, radius] = [field.ifHas("more"), field.ifHas("radius")];
  const amount = trait?.value === "move" ? by?.under(by.schema.describe(cmSchema.description ?? "")) : by;
  const rolls = specials?.rolls.map((value) => ({ value, label: words.text(`special.roll.${value}`) }));
  const traits = specials?.traits.map((value) => ({ value, label: words.text(`sheet.column.${value}`) }));
  const looks = [
    { value: null, label: words.text("special.anyGround") },
    ...AREA_LOOKS.map((value) => ({ value, label: words.text(`look.${value}`) })),
  ];
  const blanks = {
    roll: roll && <Select field={roll} label={words.text("special.field.roll")} choices={rolls ?? []} />,
    trait: trait && <Select field={trait} label={words.text("special.field.trait")} choices={traits ?? []} />,
    look: look && <Select field={look} label={words.text("special.field.look")} choices={looks} />,
    by: amount && <NumberInput field={amount} label={words.text("special.field.by")} />,
    worst: worst && <NumberInput field={worst} label={words.text("special.field.by")} />,
    more: more && <NumberInput field={more} label={words.text("special.field.by")} />,
    radius: radius && <NumberInput field={radius} label={words.text("special.field.within")} />,
    who: who && (
      <EnumSelect
        field={who}
        label={words.text("special.field.whom")}
        keyOf={(id) => `special.tester.${id}`}
      />
    ),
  };
  return <Sentence text={`special.does.${field.value.kind}`} blanks={blanks} />;
}
