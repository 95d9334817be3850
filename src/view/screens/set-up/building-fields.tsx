/** Fields for a building as a whole, and for an opening in a wall. */
import type { VNode } from "preact";
import { z } from "zod";
import { withDoorState } from "../../../rules/doors/door.ts";
import { heightOfBuilding, type Roof, roofed } from "../../../rules/geometry/buildings.ts";
import { cutAt } from "../../../rules/geometry/openings.ts";
import { tableWith } from "../../../rules/geometry/parts.ts";
import { between, type Cm, cmSchema, distance } from "../../../rules/geometry/point.ts";
import {
  type Area,
  DOOR_STATES,
  ROOFS,
  type Table,
  type Wall,
  wallSchema,
} from "../../../rules/geometry/terrain.ts";
import { type AreaTraits, OPENING_WIDTHS, WALLS } from "../../editors/terrain-palette.ts";
import { EnumSelect } from "../../form/choices.tsx";
import { derivedField } from "../../form/derived.ts";
import type { Field } from "../../form/field.ts";
import { NumberInput } from "../../form/inputs.tsx";
import type { Outcome } from "../../ui/attempt.ts";
import { Aside, Columns } from "../../ui/layout.tsx";
import { useWords } from "../../ui/words.ts";
import { newWallId } from "./pieces.ts";

export const openingWidthSchema = cmSchema.min(0.5).max(200);
const heightSchema = cmSchema.min(3).max(200);
const openingSchema = z.enum(Object.keys(OPENING_WIDTHS));

export interface BuildingStyle {
  readonly roof: Roof;
  readonly height: Cm;
  readonly look: Wall["look"];
}

export function BuildingFields({
  building,
  look,
  restyle,
}: {
  building: AreaTraits;
  look: Wall["look"];
  restyle: (change: Partial<BuildingStyle>) => Outcome;
}): VNode {
  const words = useWords();
  const { roof = "pitched" } = building;
  return (
    <>
      <EnumSelect
        field={derivedField("roof", z.enum(ROOFS), roof, (value) => restyle({ roof: value }))}
        label={words.text("terrain.roof")}
        keyOf={(id) => `roof.${id}`}
      />
      <Columns>
        <EnumSelect
          field={derivedField("look", wallSchema.shape.look, look, (value) => restyle({ look: value }))}
          label={words.text("terrain.look")}
          keyOf={(id) => `wallLook.${id}`}
        />
        <NumberInput
          field={derivedField("height", heightSchema, heightOfBuilding(building), (height) =>
            restyle({ height }),
          )}
          label={words.text("terrain.height")}
        />
      </Columns>
      <Aside>{words.text(roof === "terrace" ? "terrain.terraceHint" : "terrain.buildingHint")}</Aside>
    </>
  );
}

/** The walls that reached the roof still do, while a lower one inside keeps its height. */
export function restyled(table: Table, id: string, { roof, height, look }: Partial<BuildingStyle>): Table {
  const old = table.areas.find((area) => area.id === id);
  if (!old?.roof) return table;
  const building: Area = roofed(old, roof ?? old.roof, height);
  const walls = table.walls
    .filter((wall) => wall.partOf === id && wall.kind !== "low")
    .map((wall) => ({ ...wall, look: look ?? wall.look, height: height ?? wall.height }));
  return tableWith(table, [building, ...walls]);
}

export function OpeningFields({ table, opening }: { table: Field<Table>; opening: Wall }): VNode {
  const words = useWords();
  const { id, from, to, height, look } = opening;
  const recut = (traits: Omit<Wall, "id" | "from" | "to">, width: Cm): Outcome =>
    table.update(
      (latest) =>
        cutAt(
          latest,
          { ...traits, id, height, look },
          { at: between(from, to, 1 / 2), reach: 0.1, width },
          newWallId,
        ) ?? latest,
    );
  const width = Math.round(10 * distance(from, to)) / 10;
  return (
    <Columns>
      <EnumSelect
        field={derivedField<string>("opening", openingSchema, opening.door ? "door" : opening.kind, (kind) =>
          recut(WALLS[kind] ?? opening, OPENING_WIDTHS[kind] ?? width),
        )}
        label={words.text("terrain.opening")}
        keyOf={(kind) => `palette.${kind}`}
      />
      <NumberInput
        field={derivedField("openingWidth", openingWidthSchema, width, (value) => recut(opening, value))}
        label={words.text("terrain.openingWidth")}
      />
      {opening.door && (
        <EnumSelect
          field={derivedField("door", z.enum(DOOR_STATES), opening.door, (door) =>
            table.update((latest) => tableWith(latest, [withDoorState(opening, door)])),
          )}
          label={words.text("palette.door")}
          keyOf={(state) => `terrain.door.${state}`}
        />
      )}
    </Columns>
  );
}
