import type { VNode } from "preact";
import { type SavedBattle, warningsOn } from "../../../formats/battles/battle-file.ts";
import { pictureSources } from "../../../formats/battles/pictures.ts";
import { phrase, applicablePhrases } from "../../../rules/phrase.ts";
import { openSavedBattle } from "../../files/battle-files.ts";
import { namesOf } from "../../language/words.ts";
import { ScenarioCard } from "../../parts/scenario-card.tsx";
import { useClose, useSession } from "../../session/context.tsx";
import { keptRules } from "../../stores/house-rules.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { Aside } from "../../ui/layout.tsx";
import { Preview, type Source } from "./preview.tsx";

interface Props {
  readonly source: Source;
  readonly saved: SavedBattle;
  /** It is played by the chosen house rules, and not by tables of its own. */
  readonly takesTables: boolean;
}

export function BattlePreview({ source, saved, takesTables }: Props): VNode {
  const { host } = useSession();
  const { words } = host;
  const close = useClose();
  const { battle, entries } = saved.journal;
  const lacksPicture = [...pictureSources(saved.journal)].some((each) => !saved.pictures.has(each));
  const open = async (): Outcome => {
    await openSavedBattle(host, saved);
    close();
    return undefined;
  };
  return (
    <Preview
      source={source}
      warnings={[
        ...applicablePhrases(lacksPicture && phrase("import.warning.pictureMissing")),
        ...warningsOn(saved),
      ]}
      names={namesOf(battle)}
      accept={words.text("import.accept.battle")}
      onAccept={open}
    >
      <ScenarioCard battle={battle}>
        <p>
          {words.text("import.battleFacts", {
            stage: phrase(`stage.${battle.stage}`, { round: battle.round }),
            commands: entries.length,
          })}
        </p>
        {!takesTables && keptRules(host).sets.length > 0 && <Aside>{words.text("import.ownRules")}</Aside>}
      </ScenarioCard>
    </Preview>
  );
}
