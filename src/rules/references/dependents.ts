/** What depends on the parts of a battle that a change removes. */
import type { Battle } from "../battle/battle.ts";
import type { ConditionRules } from "../conditions/situation.ts";
import { applicablePhrases, type Phrase, phrase } from "../phrase.ts";
import { exists, mentionsIn } from "./fields.ts";
import { brokenReferences, nameOfAim } from "./references.ts";
import { withRenamesFollowed } from "./renames.ts";

/** Says which references the change leaves broken, and which aims go with it. Returns undefined if there are none. */
export function dependentsOf(ruleset: ConditionRules, before: Battle, changed: Battle): Phrase | undefined {
  const after = withRenamesFollowed(ruleset, before, changed);
  const broken = brokenReferences(ruleset, after).filter((each) => exists(ruleset, before, each));
  const makers = [...new Set(broken.map(({ by }) => by))];
  const aims = aimsLost(ruleset, before, after);
  const [first, second] = applicablePhrases(
    makers.length > 0 && phrase("reference.neededBy", { makers }),
    aims.length > 0 && phrase("reference.goWithIt", { aims }),
  );
  return first && second ? phrase("common.twoSentences", { first, second }) : first;
}

function aimsLost(ruleset: ConditionRules, before: Battle, after: Battle): Phrase[] {
  const namesTheRemoved = (aim: object): boolean =>
    mentionsIn(aim).some((each) => exists(ruleset, before, each) && !exists(ruleset, after, each));
  return before.sides
    .filter(({ id, aims }) => after.sides.some((side) => side.id === id && side.aims.length < aims.length))
    .flatMap((side) =>
      side.aims.flatMap((aim, index) => (namesTheRemoved(aim) ? nameOfAim(side, index) : [])),
    );
}
