/** Aims as sentences. */
import type { VNode } from "preact";
import type { Aim } from "../../rules/victory/aims.ts";
import { Checkbox, type Choice, EnumSelect, Select, Toggles } from "../form/choices.tsx";
import type { Field } from "../form/field.ts";
import { NumberInput, TextInput } from "../form/inputs.tsx";
import { Sentence } from "../form/sentence.tsx";
import type { Words } from "../language/words.ts";
import { useWords } from "../ui/words.ts";
import type { Nameable } from "../explain/nameable.ts";

const SHARES = [0.1, 0.25, 1 / 3, 0.5, 2 / 3, 0.75, 0.9, 1];

export const DEFEAT_ENEMIES: Aim = { kind: "defeat", sides: [], points: 1 };

/** Returns a new aim of each kind, but for those that need a place or a tag when the battle has none. */
export function blankAims(words: Words, { places, tags }: Nameable): Choice<Aim>[] {
  const [place, tag] = [places[0]?.value, tags[0]?.value];
  const aims: (Aim | false)[] = [
    DEFEAT_ENEMIES,
    place !== undefined && { kind: "hold", place, points: 3 },
    place !== undefined && { kind: "bring", place, tag: null, points: 1 },
    tag !== undefined && { kind: "hunt", tag, points: 3 },
    tag !== undefined && { kind: "protect", tag, points: 3 },
    { kind: "exit", edge: "east", tag: null, points: 1 },
    { kind: "preserve", share: 0.5, points: 3 },
    { kind: "award", name: words.text("aims.reason"), points: 1 },
  ];
  return aims.flatMap((value) => (value ? { value, label: words.text(`aims.kind.${value.kind}`) } : []));
}

/** It belongs in a `Line`. */
export function AimSentence({ aim, names }: { aim: Field<Aim>; names: Nameable }): VNode {
  const words = useWords();
  const [tag, place, edge] = [aim.ifHas("tag"), aim.ifHas("place"), aim.ifHas("edge")];
  const [share, name, enemies] = [aim.ifHas("share"), aim.ifHas("name"), aim.ifHas("sides")];
  const noTag = tag?.schema.safeParse(null).success
    ? [{ value: null, label: words.text("aims.ownFighter") }]
    : [];
  const shares = SHARES.map((value) => ({ value, label: words.percent(value) }));
  return (
    <>
      <Sentence
        text={`aims.sentence.${aim.value.kind}`}
        blanks={{
          points: <NumberInput field={aim.at("points")} label={words.text("aims.field.points")} />,
          tag: tag && (
            <Select field={tag} label={words.text("aims.field.tag")} choices={[...noTag, ...names.tags]} />
          ),
          place: place && (
            <Select field={place} label={words.text("aims.field.place")} choices={names.places} />
          ),
          edge: edge && (
            <EnumSelect field={edge} label={words.text("aims.field.edge")} keyOf={(id) => `edge.${id}`} />
          ),
          share: share && <Select field={share} label={words.text("aims.field.share")} choices={shares} />,
          name: name && <TextInput field={name} label={words.text("aims.reason")} required />,
        }}
      />
      {enemies && (names.sides.length > 2 || enemies.value.length > 0) && (
        <>
          <span>{words.text("aims.onlyOf")}</span>
          <Toggles field={enemies} choices={names.sides} />
        </>
      )}
      <Checkbox field={aim.at("eachRound")} label={words.text("aims.eachRound")} />
    </>
  );
}
