import { z } from "zod";
import { placeSchema } from "../../../rules/victory/aims.ts";
import { type Battle, USUAL_SETTINGS } from "../../../rules/battle/battle.ts";
import { sideOf, squadOf } from "../../../rules/battle/forces.ts";
import { emptyBattle } from "../../../rules/battle/muster.ts";
import { battleSchema, settingsSchema, sideSchema } from "../../../rules/battle/schema.ts";
import { blankMap, type Ground, painted, SQUARE } from "./rules/ground.ts";
import { survivorsOf } from "./rules/members.ts";
import { withBanner } from "./rules/muster.ts";
import { campaign } from "./rules/ruleset.ts";
import type { CampaignMap } from "./rules/state.ts";
import { isColonial } from "../rules/ruleset.ts";
import { pointSchema } from "../../../rules/geometry/point.ts";
import type { Table } from "../../../rules/geometry/terrain.ts";

const LEGEND: Readonly<Record<string, Ground>> = {
  ".": "flat",
  "=": "road",
  "^": "hill",
  "#": "hillRoad",
  ":": "ford",
  "~": "water",
};

/** A campaign map as it is written in a scenario file: a sign for each square, and where each squad starts. */
const mapSchema = z.object({
  version: z.literal(1),
  name: z.string(),
  description: z.string(),
  settings: settingsSchema.partial(),
  rows: z.array(z.string().regex(/^[.=^#:~]+$/)).min(1),
  places: z.array(placeSchema),
  squads: z.array(z.object({ id: z.string(), at: pointSchema, aims: sideSchema.shape.aims })),
});

export function mapFrom(rows: readonly string[]): Table {
  const blank = blankMap(Math.max(...rows.map(({ length }) => length)), rows.length);
  return painted(blank, ({ x, y }) => LEGEND[rows[Math.floor(y / SQUARE)]?.[Math.floor(x / SQUARE)] ?? ""]);
}

/** The map, with the squads, briefings and tables of a colonial battle. Each squad brings the aims of its side. */
export function setUpMap(json: unknown, forces: Battle, tables: object = campaign.tables): Battle {
  if (!isColonial(forces)) throw new RangeError("Only colonial squads march on a campaign map.");
  const { name, description, settings, rows, places, squads } = mapSchema.parse(json);
  const bare: CampaignMap = {
    ...emptyBattle(
      campaign,
      mapFrom(rows),
      campaign.schemas.tables.parse({ ...tables, battles: forces.tables }),
    ),
    name,
    description,
    places,
    settings: { ...USUAL_SETTINGS, ...settings },
    sides: squads.map(({ id, aims }) => ({
      ...sideOf(forces, squadOf(forces, id).side),
      deployment: null,
      aims,
    })),
  };
  const map = squads.reduce(
    (sofar, { id, at }) => withBanner(sofar, squadOf(forces, id), survivorsOf(forces, id), at),
    bare,
  );
  return battleSchema(campaign).parse(map);
}
