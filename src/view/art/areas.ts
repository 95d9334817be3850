import type { Area, Table } from "../../rules/geometry/terrain.ts";
import { type AreaStyle, AREA_STYLES } from "./area-styles.ts";
import { type Palette, SHADOW } from "./palette.ts";
import { type Patch, patchOf } from "./patch.ts";
import { group, line, placed, shape, times } from "./svg.ts";

export function paintAreas(table: Table, palette: Palette): string {
  const layers = Object.entries(AREA_STYLES).flatMap(([look, style]) =>
    patchesOf(look, table).map((patch, index) =>
      paintPatch(`${look}Patch${index}`, patch, style(patch, palette)),
    ),
  );
  return layers.join("");
}

/** Areas with the same look are merged only if their rules are the same too. Otherwise the border must show. */
function patchesOf(look: string, table: Table): Patch[] {
  const rulesKeyOf = ({ ground, cover, tall }: Area): string => [ground, cover, tall].join();
  const alike = table.areas.filter((area) => area.look === look);
  const fords = look === "water" ? table.areas.filter((area) => area.look === "ford") : [];
  return [...new Set(alike.map(rulesKeyOf))].map((rulesKey) =>
    patchOf(
      alike.filter((area) => rulesKeyOf(area) === rulesKey),
      table,
      fords,
    ),
  );
}

function paintPatch(id: string, { inside, rim }: Patch, style: AreaStyle): string {
  const { floor, edge, shadowLength = 0, surface = [], scenery = [] } = style;
  return [
    `<clipPath id="${id}"><path d="${inside}"/></clipPath>`,
    ...times(shadowLength > 0 ? 4 : 0, (index) => {
      const reach = (shadowLength * (index + 1)) / 4;
      return placed(reach * 0.8, reach, 0, 1, shape(inside, SHADOW, 0.09));
    }),
    shape(inside, floor),
    group(`clip-path="url(#${id})"`, surface, shape(inside, "url(#flock)")),
    line(rim, edge, 0.13, 0.8),
    ...scenery,
  ].join("");
}
