import type { Adjudication } from "../../rules/commands/adjudicate.ts";
import { rolledEvent } from "../../rules/journal/events.ts";
import type { Meanings } from "../../view/meanings.ts";
import { classFor, RuleRoll } from "./rolls.ts";

/** Runs an adjudication on Foundry's dice. It shows nothing, since nobody may see a die before its entry is stored. */
export async function rollFor<T>(
  meanings: Meanings,
  adjudication: Adjudication<T>,
): Promise<{ outcome: T; rolls: RuleRoll[] }> {
  const rolls: RuleRoll[] = [];
  let procedure = RuleRoll;
  let next = adjudication.next();
  while (!next.done) {
    const request = next.value;
    procedure = classFor(meanings.rolls[request.reason], procedure);
    const faces = await procedure.throwFor(request);
    rolls.push(procedure.fromRecord(rolledEvent(request, faces, false)));
    next = adjudication.next(faces);
  }
  return { outcome: next.value, rolls };
}
