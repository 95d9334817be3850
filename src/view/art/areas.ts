import type { Area, Table } from "../../rules/geometry/terrain.ts";
import { type Finish, FINISHES } from "./finishes.ts";
import { type Palette, SHADOW } from "./palette.ts";
import { type Patch, patchOf } from "./patch.ts";
import { group, line, placed, shape, times } from "./svg.ts";

export function paintAreas(table: Table, palette: Palette): string {
  const layers = Object.entries(FINISHES).flatMap(([look, finish]) =>
    patchesOf(look, table).map((patch, index) =>
      paintPatch(`${look}Patch${index}`, patch, finish(patch, palette)),
    ),
  );
  return layers.join("");
}

/** Areas that look alike merge only if they also play alike, since otherwise their border matters. */
function patchesOf(look: string, table: Table): Patch[] {
  const playsAs = ({ ground, cover, tall }: Area): string => [ground, cover, tall].join();
  const alike = table.areas.filter((area) => area.look === look);
  const fords = look === "water" ? table.areas.filter((area) => area.look === "ford") : [];
  return [...new Set(alike.map(playsAs))].map((play) =>
    patchOf(
      alike.filter((area) => playsAs(area) === play),
      table,
      fords,
    ),
  );
}

function paintPatch(id: string, { inside, rim }: Patch, finish: Finish): string {
  const { floor, edge, rise = 0, surface = [], scenery = [] } = finish;
  return [
    `<clipPath id="${id}"><path d="${inside}"/></clipPath>`,
    ...times(rise > 0 ? 4 : 0, (index) => {
      const reach = (rise * (index + 1)) / 4;
      return placed(reach * 0.8, reach, 0, 1, shape(inside, SHADOW, 0.09));
    }),
    shape(inside, floor),
    group(`clip-path="url(#${id})"`, surface, shape(inside, "url(#flock)")),
    line(rim, edge, 0.13, 0.8),
    ...scenery,
  ].join("");
}
