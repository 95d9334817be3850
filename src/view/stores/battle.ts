import { z } from "zod";
import type { Battle } from "../../rules/battle/battle.ts";
import { battleParts } from "../../rules/battle/schema.ts";
import { explain } from "../../rules/commands/refusal.ts";
import { phrase } from "../../rules/phrase.ts";
import type { Ruleset } from "../../rules/ruleset/ruleset.ts";
import { Field } from "../form/field.ts";
import type { Seat } from "../host.ts";
import { namesOf } from "../language/words.ts";
import type { Session } from "../session/session.ts";

const schemas = new WeakMap<Ruleset, z.ZodType>();

/** The whole of the battle in view as a field, for the GM's forms. Each change is one `edit` command. */
export function battleField({ sender, host }: Session, { journal }: Seat): Field<Battle> {
  const { ruleset } = journal;
  // A battle may be changed while it waits for an answer, though it is never stored so.
  const schema = schemas.get(ruleset) ?? z.object({ ...battleParts(ruleset), pending: z.unknown() });
  schemas.set(ruleset, schema);
  return new Field(schema, journal.battle, async (change) => {
    const refusal = await sender.tryEdit(change);
    return (
      refusal && phrase("common.value", { value: host.words.say(explain(refusal), namesOf(journal.battle)) })
    );
  });
}
