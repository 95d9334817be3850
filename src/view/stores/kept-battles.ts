/** The names of the battles that a host keeps. */
import type { Battle } from "../../rules/battle/battle.ts";
import { editCommand } from "../../rules/commands/edits.ts";
import type { Name } from "../../rules/phrase.ts";
import { Field } from "../form/field.ts";
import type { Host, Seat } from "../host.ts";
import { refusalPhrase } from "../language/errors.ts";
import { freeName, freeNameSchema } from "../names.ts";
import type { Outcome } from "../ui/attempt.ts";

/** Returns a new battle under a name that no kept one has. */
export function withFreeName({ words, seats }: Host, battle: Battle): Battle {
  return { ...battle, name: freeName(words, battle.name, namesAt(seats)) };
}

/** The name of any kept battle, in view or not. A change is a command in that battle's journal. */
export function battleNameField({ words, seats }: Host, seat: Seat): Field<Name> {
  const schema = freeNameSchema(words, namesAt(seats.filter((each) => each !== seat)));
  const rename = async (change: (name: Name) => Name): Outcome => {
    const { battle } = seat.journal;
    const command = editCommand(battle, { name: change(battle.name) });
    const refusal = command.edits.length > 0 ? await seat.send(command) : undefined;
    return refusal && refusalPhrase(words, refusal, battle);
  };
  return new Field(schema, seat.journal.battle.name, rename, "name");
}

function namesAt(seats: readonly Seat[]): Name[] {
  return seats.map(({ journal }) => journal.battle.name);
}
