/** The conditions of a special rule or an event, each a sentence. The list's schema says which kinds are offered. */
import type { VNode } from "preact";
import type { Condition } from "../../rules/conditions/condition.ts";
import { type Choices, choicesFor, PICKED, sentenceOf } from "../explain/conditions.ts";
import { AddMenu, FullNote, RemoveButton } from "../form/actions.tsx";
import { Checkbox, Select } from "../form/choices.tsx";
import type { Field } from "../form/field.ts";
import { NumberInput, TextInput } from "../form/inputs.tsx";
import { discriminatorOf, schemaAt, shapeOf } from "../form/schema.ts";
import { Sentence } from "../form/sentence.tsx";
import type { Outcome } from "../ui/attempt.ts";
import { Line } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";
import { blankConditions } from "./blank-conditions.ts";

const TYPED = ["round", "points", "needs", "within"] as const;

interface Props {
  readonly list: Field<readonly Condition[]>;
  readonly choices: Choices;
  /** The word before the first condition, and what stands between two. */
  readonly opening?: string;
  readonly joint: VNode;
  /** The group that holds the list. It goes when its last condition does. */
  readonly group?: { remove(): Outcome };
}

export function Conditions({ list, choices, opening, joint, group }: Props): VNode {
  const words = useWords();
  const blanks = blankConditions(words, kindsIn(list), choices);
  return (
    <>
      {list.items().map((condition, place) => {
        const removable = list.value.length === 1 && group ? group : condition;
        const { kind } = condition.value;
        const inner = condition.ifHas("of");
        return (
          <div key={condition.key} class="sc-condition" data-kind={kind}>
            <Line>
              {place > 0 ? joint : opening && <span>{opening}</span>}
              <ConditionSentence condition={condition} choices={choices} />
              <Checkbox field={condition.at("not")} label={words.text("condition.field.not")} />
              <RemoveButton item={removable} of={words.text(`condition.kind.${kind}`)} />
            </Line>
            {inner && (
              <div class="sc-inner-conditions">
                <Conditions
                  list={inner}
                  choices={choices}
                  joint={<span>{words.text(kind === "any" ? "events.join.or" : "events.join.and")}</span>}
                  group={removable}
                />
              </div>
            )}
          </div>
        );
      })}
      <FullNote list={list} />
      {!list.isFull() && (
        <Line>
          <AddMenu
            name="addCondition"
            label={words.text("condition.add")}
            choices={blanks.map((value) => ({ value, label: words.text(`condition.kind.${value.kind}`) }))}
            onPick={(condition) => list.add(condition)}
          />
        </Line>
      )}
    </>
  );
}

function kindsIn({ schema, value }: Field<readonly Condition[]>): readonly string[] {
  const kind = discriminatorOf(schemaAt(schema, value, 0) ?? schema);
  const shape = kind && shapeOf(kind.schema);
  return shape?.kind === "choice" ? shape.choices : [];
}

function ConditionSentence({ condition, choices }: { condition: Field<Condition>; choices: Choices }): VNode {
  const words = useWords();
  const own = choicesFor(words, choices, condition.value);
  const blanks: Record<string, VNode> = {};
  for (const name of TYPED) {
    const field = condition.ifHas(name);
    if (field) blanks[name] = <NumberInput field={field} label={words.text(`condition.field.${name}`)} />;
  }
  for (const name of PICKED) {
    const field = condition.ifHas(name);
    if (field)
      blanks[name] = (
        <Select field={field} label={words.text(`condition.field.${name}`)} choices={own[name]} />
      );
  }
  // A rule in an army can name a tag that only a later battle will have.
  const tag = own.tag.length === 0 && condition.ifHas("tag");
  if (tag) blanks.tag = <TextInput field={tag} label={words.text("condition.field.tag")} required />;
  return <Sentence text={sentenceOf(condition.value)} blanks={blanks} />;
}
