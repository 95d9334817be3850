import { explain } from "../../rules/commands/refusal.ts";
import { nearestTo } from "../../rules/geometry/base.ts";
import { phrase } from "../../rules/phrase.ts";
import { factsOfThing } from "../../rules/things/facts.ts";
import type { Thing } from "../../rules/things/thing.ts";
import type { BattleView } from "../battle-view.ts";
import { whyNotOffered } from "../gestures/things.ts";
import { namesOf } from "../language/words.ts";
import type { Session } from "../session/session.ts";

interface ThingView {
  /** Its name, after what a click on it would do. */
  readonly title: string;
  /** Why the selected figures can do nothing with it. */
  readonly refusal: string | undefined;
  readonly facts: readonly string[];
  readonly isUsable: boolean;
}

export function presentThing(session: Session, { battle, ruleset }: BattleView, thing: Thing): ThingView {
  const [{ pointer, host }, names] = [session, namesOf(battle)];
  const { words } = host;
  const [intent] = pointer.intentsOnThing(thing.id);
  const { handlers } = pointer;
  const isWanted = thing.state === "table" && handlers.every(({ id }) => id !== thing.heldBy);
  const nearest = isWanted ? nearestTo(thing, handlers) : undefined;
  const refusal = intent ? intent.refusal : nearest && whyNotOffered(battle, nearest, thing);
  const name = words.name(thing.name);
  const side = thing.state === "table" ? battle.sides.find(({ id }) => id === thing.side) : undefined;
  return {
    title: intent
      ? words.text("tip.action", { action: phrase(`action.${intent.action.id}.name`), target: name })
      : name,
    refusal: refusal && words.say(explain(refusal), names),
    facts: [
      ...(side ? [phrase("tip.ownedBy", { side: { side: side.id } })] : []),
      ...factsOfThing(ruleset, battle, thing),
    ].map((fact) => words.say(fact, names)),
    isUsable: intent !== undefined && !refusal,
  };
}
