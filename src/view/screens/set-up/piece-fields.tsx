/** Fields for all that the rules know about a piece of terrain. */
import type { VNode } from "preact";
import { coverHeightOf } from "../../../rules/geometry/terrain.ts";
import type { AreaTraits, WallTraits } from "../../editors/terrain-palette.ts";
import { Checkbox, EnumSelect, Select } from "../../form/choices.tsx";
import { withDefault } from "../../form/derived.ts";
import type { Field } from "../../form/field.ts";
import { NumberInput } from "../../form/inputs.tsx";
import { Aside, Columns } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";

/** In degrees clockwise from south. */
const WAYS_UP = { south: 0, west: 90, north: 180, east: 270 };

export function AreaFields<Traits extends AreaTraits>({ area }: { area: Field<Traits> }): VNode {
  const words = useWords();
  const { ground, cover, tall, height = 0, slope = 0 } = area.value;
  const ways = [
    { value: null, label: words.text("terrain.level") },
    ...Object.entries(WAYS_UP).map(([edge, value]) => ({ value, label: words.text(`edge.${edge}`) })),
  ];
  return (
    <Columns>
      <EnumSelect
        field={area.at("ground")}
        label={words.text("terrain.ground")}
        keyOf={(id) => `ground.${id}`}
      />
      <EnumSelect
        field={area.at("cover")}
        label={words.text("terrain.cover")}
        keyOf={(id) => `cover.${id}`}
      />
      <EnumSelect field={area.at("look")} label={words.text("terrain.look")} keyOf={(id) => `look.${id}`} />
      <NumberInput
        field={withDefault<number>(area.at("height"), 0)}
        label={words.text("terrain.groundHeight")}
      />
      {height > 0 && (
        <>
          <NumberInput field={withDefault<number>(area.at("slope"), 0)} label={words.text("terrain.slope")} />
          <Select
            field={withDefault<number | null>(area.at("rises"), null)}
            label={words.text("terrain.rises")}
            choices={ways}
          />
        </>
      )}
      {(cover !== "none" || tall) && (
        <NumberInput
          field={withDefault<number>(area.at("coverHeight"), coverHeightOf({ tall }))}
          label={words.text("terrain.coverHeight")}
        />
      )}
      <Checkbox field={area.at("tall")} label={words.text("terrain.tall")} />
      {height > 0 && slope === 0 && (
        <Checkbox field={area.at("climbable")} label={words.text("terrain.climbable")} />
      )}
      {ground === "impassable" && (
        <Checkbox field={area.at("obstacle")} label={words.text("terrain.obstacle")} />
      )}
    </Columns>
  );
}

export function WallFields<Traits extends WallTraits>({ wall }: { wall: Field<Traits> }): VNode {
  const words = useWords();
  return (
    <>
      <Columns>
        <EnumSelect
          field={wall.at("kind")}
          label={words.text("terrain.kind")}
          keyOf={(id) => `wallKind.${id}`}
        />
        <EnumSelect
          field={wall.at("look")}
          label={words.text("terrain.look")}
          keyOf={(id) => `wallLook.${id}`}
        />
        <NumberInput field={wall.at("height")} label={words.text("terrain.height")} />
        <NumberInput field={wall.at("width")} label={words.text("terrain.width")} />
        <Checkbox field={wall.at("climbable")} label={words.text("terrain.climbable")} />
      </Columns>
      {wall.value.kind === "cliff" && <Aside>{words.text("setUp.cliffHint")}</Aside>}
    </>
  );
}
