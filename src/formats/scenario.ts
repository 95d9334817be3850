import { z } from "zod";
import { type Battle, USUAL_SETTINGS } from "../rules/battle/battle.ts";
import { emptyBattle, type Recruit, withSquad } from "../rules/battle/muster.ts";
import { battleSchema, settingsSchema, sideSchema } from "../rules/battle/schema.ts";
import { pointSchema } from "../rules/geometry/point.ts";
import { tableSchema } from "../rules/geometry/terrain.ts";
import type { Name } from "../rules/phrase.ts";
import type { Ruleset } from "../rules/ruleset/ruleset.ts";
import { placeSchema } from "../rules/victory/conditions.ts";

export interface Scenario {
  readonly ruleset: string;
  readonly name: Name;
  readonly description: Name;
  /** On a campaign map: the scenario whose squads and briefings it uses. */
  readonly forces?: string;
  /** Ready to begin, under the given tables or the default ones. */
  open(tables?: object): Battle;
}

const membersSchema = z.object({
  /** One of the ruleset's troop types. */
  troop: z.string(),
  name: z.string().optional(),
  /** How many stand in the squad's formation, or where each one stands. */
  count: z.int().min(1).default(1),
  at: z.array(pointSchema).optional(),
  hidden: z.boolean().optional(),
  /** Leaves the troop type's mount behind. */
  onFoot: z.boolean().optional(),
  tags: z.array(z.string()).optional(),
});

/** A scenario as it is written in a game's folder: squads are lists of troop types, not yet figures. */
const scenarioSchema = z.object({
  version: z.literal(1),
  ruleset: z.string(),
  name: z.string(),
  description: z.string(),
  settings: settingsSchema.partial(),
  table: tableSchema,
  places: z.array(placeSchema),
  sides: z.array(sideSchema),
  squads: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      side: z.string(),
      at: pointSchema,
      facing: z.number(),
      abreast: z.int().min(1).optional(),
      members: z.array(membersSchema),
    }),
  ),
});

/** A game's scenario files, by id. None is read until it is opened. */
export function scenariosFor(
  ruleset: Ruleset,
  files: Readonly<Record<string, Pick<Scenario, "name" | "description">>>,
): Record<string, Scenario> {
  const scenarios = Object.entries(files).map(([id, file]): [string, Scenario] => [
    id,
    {
      ruleset: ruleset.id,
      name: file.name,
      description: file.description,
      open: (tables) => setUpScenario(ruleset, file, tables),
    },
  ]);
  return Object.fromEntries(scenarios);
}

/** The battle that a scenario describes, ready to begin under the given tables. */
export function setUpScenario(ruleset: Ruleset, json: unknown, tables = ruleset.tables): Battle {
  const { name, description, settings, table, places, sides, squads } = scenarioSchema.parse(json);
  const troops = { ...ruleset.troops(ruleset.tables), ...ruleset.troops(tables) };

  const recruits = ({
    troop: id,
    name: own,
    count,
    at,
    hidden,
    onFoot,
    tags,
  }: z.infer<typeof membersSchema>): Recruit[] => {
    const troop = troops[id];
    if (!troop)
      throw new RangeError(`The scenario calls for "${id}", which is not a ${ruleset.id} troop type.`);
    const spots = at ?? Array.from({ length: count }, () => undefined);
    const mustered = { ...troop, name: own ?? troop.name, mount: onFoot ? undefined : troop.mount };
    return spots.map((spot) => ({ troop: mustered, at: spot, hidden, tags }));
  };
  const bare = {
    ...emptyBattle(ruleset, table, tables),
    name,
    description,
    places,
    sides,
    settings: { ...USUAL_SETTINGS, ...settings },
  };
  const battle = squads.reduce<Battle>(
    (sofar, squad) => withSquad(ruleset, sofar, { ...squad, recruits: squad.members.flatMap(recruits) }),
    bare,
  );
  return battleSchema(ruleset).parse(battle);
}
