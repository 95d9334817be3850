import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Battle } from "../../rules/battle/battle.ts";
import { paintThumbnail } from "../art/plan.ts";
import { svgDataUrl } from "../art/portrait.ts";
import { Aside } from "../ui/layout.tsx";
import { useWords } from "../ui/words.ts";

interface Props {
  readonly battle: Battle;
  /** Shown in place of its name. */
  readonly heading?: VNode;
  readonly children?: ComponentChildren;
}

/** A battle's plan, beside its name, size and description. */
export function ScenarioCard({ battle, heading, children }: Props): VNode {
  const words = useWords();
  const plan = useMemo(() => svgDataUrl(paintThumbnail(battle)), [battle]);
  return (
    <article class="sc-scenario">
      <img src={plan} alt="" />
      <div>
        {heading ?? <h3>{words.name(battle.name)}</h3>}
        <Aside>
          {words.text("scenarios.facts", {
            ruleset: words.text(`ruleset.${battle.ruleset}`),
            sides: battle.sides.length,
            figures: battle.squads.reduce((sum, { strength }) => sum + strength, 0),
          })}
        </Aside>
        {battle.description && <p>{words.name(battle.description)}</p>}
        {children}
      </div>
    </article>
  );
}
