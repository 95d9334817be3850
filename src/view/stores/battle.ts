import { z } from "zod";
import type { Battle } from "../../rules/battle/battle.ts";
import { battleParts } from "../../rules/battle/schema.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { Field } from "../form/field.ts";
import type { Seat } from "../host.ts";
import { refusalPhrase } from "../language/errors.ts";
import type { Session } from "../session/session.ts";

const schemas = new WeakMap<Ruleset, z.ZodType>();

/** The whole of a battle as a field, for the GM's forms. Each change is one `edit` command. */
export function battleField({ sender, host }: Session, seat: Seat): Field<Battle> {
  const { journal } = seat;
  const { ruleset } = journal;
  // While a question is open the referee refuses an edit, and says why better than the schema would.
  const schema = schemas.get(ruleset) ?? z.object({ ...battleParts(ruleset), pending: z.unknown() });
  schemas.set(ruleset, schema);
  return new Field(schema, journal.battle, async (change) => {
    const refusal = await sender.tryEdit(seat, change);
    return refusal && refusalPhrase(host.words, refusal, journal.battle);
  });
}
