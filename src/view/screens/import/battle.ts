import type { SavedBattle } from "../../../formats/battles/battle-file.ts";
import { pictureSources } from "../../../formats/battles/pictures.ts";
import { setUpFaults } from "../../../rules/battle/set-up-faults.ts";
import { phrase, said } from "../../../rules/phrase.ts";
import { openSavedBattle } from "../../files/battle-files.ts";
import type { Host } from "../../host.ts";
import { namesOf } from "../../language/words.ts";
import { paintPlan } from "../../art/plan.ts";
import { svgAddress } from "../../art/portrait.ts";
import type { Preview } from "./preview.ts";

export function battlePreview(host: Host, saved: SavedBattle): Preview {
  const { words } = host;
  const { battle, entries } = saved.journal;
  const whole = [...pictureSources(saved.journal)].every((source) => saved.pictures.has(source));
  const shown = {
    name: words.name(battle.name),
    description: words.name(battle.description),
    facts: words.text(`ruleset.${battle.ruleset}`),
    plan: svgAddress(paintPlan(battle)),
    state: words.text("import.battleFacts", {
      stage: phrase(`stage.${battle.stage}`, { round: battle.round }),
      commands: entries.length,
    }),
  };
  return {
    template: "battle",
    warnings: said(
      !whole && phrase("import.warning.pictureMissing"),
      ...setUpFaults(saved.journal.ruleset, battle),
    ),
    names: namesOf(battle),
    present: () => shown,
    async accept() {
      await openSavedBattle(host, saved);
      return undefined;
    },
  };
}
