/** An army or a map joins the battle on the table, or starts a new one. */
import { checked } from "../../../formats/unreadable.ts";
import type { Battle } from "../../../rules/battle/battle.ts";
import { battleSchema } from "../../../rules/battle/schema.ts";
import { editCommand } from "../../../rules/commands/edits.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { hasTroops, type Ruleset } from "../../../rules/ruleset/ruleset.ts";
import type { Host } from "../../host.ts";
import { blankBattle } from "../../editors/new-battle.ts";
import { refusalPhrase } from "../../language/errors.ts";
import { withFreeName } from "../../stores/kept-battles.ts";

export interface Destination {
  readonly isNew: boolean;
  readonly ruleset: Ruleset;
  readonly battle: Battle;
}

export function newBattle(host: Host, ruleset: Ruleset, name: string): Destination {
  return { isNew: true, ruleset, battle: withFreeName(host, blankBattle(host, ruleset, name)) };
}

/** The battle in view, unless its ruleset has no troops and so takes no army or map. */
export function currentBattle({ seat }: Host): Destination | undefined {
  if (!seat || !hasTroops(seat.journal.ruleset)) return undefined;
  return { isNew: false, ruleset: seat.journal.ruleset, battle: seat.journal.battle };
}

/** Applies the changes in one command, so that all or none are made, and one undo takes them back. */
export async function deliver(
  host: Host,
  { isNew, ruleset, battle }: Destination,
  changes: Partial<Battle>,
): Promise<Phrase | undefined> {
  if (isNew) {
    await host.open(checked(battleSchema(ruleset), { ...battle, ...changes }, phrase("stored.battle")));
    return undefined;
  }
  const refusal = await host.seat?.send(editCommand(battle, changes));
  return refusal && refusalPhrase(host.words, refusal, battle);
}
