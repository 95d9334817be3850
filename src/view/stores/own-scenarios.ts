import { z } from "zod";
import { type OwnScenario, readOwnScenarios, writeOwnScenarios } from "../../formats/own-scenarios.ts";
import { nameSchema } from "../../rules/battle/schema.ts";
import type { Field } from "../form/field.ts";
import type { Host } from "../host.ts";
import { storedField } from "./stored.ts";

/** A form changes only a scenario's name. The rest is checked when it is read. */
const schema = z.array(z.object({ id: z.string(), battle: z.looseObject({ name: nameSchema }) }));

/** Throws `Unreadable` if they are damaged or from a newer version. */
export function ownScenariosField({ games, worldStore }: Host): Field<readonly OwnScenario[]> {
  return storedField<readonly OwnScenario[]>(worldStore, {
    name: "scenarios",
    schema,
    read: (stored) => readOwnScenarios(games, stored),
    write: writeOwnScenarios,
  });
}
