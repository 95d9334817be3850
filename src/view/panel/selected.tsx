import type { VNode } from "preact";
import type { Battle } from "../../rules/battle/battle.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { bearerOf, joinedTo, squadOf } from "../../rules/battle/forces.ts";
import { commands } from "../../rules/commands/sender.ts";
import { paintPortrait, svgDataUrl } from "../art/portrait.ts";
import { presentMarkers } from "../explain/markers.ts";
import { describeRule } from "../explain/special-rules.ts";
import { Markers } from "../parts/markers.tsx";
import { useBattle } from "../session/use-battle.ts";
import { Button, Buttons } from "../ui/button.tsx";
import { Aside, Facts } from "../ui/layout.tsx";
import { ByHand } from "./by-hand.tsx";
import { Formations } from "./formations.tsx";
import { Orders } from "./orders.tsx";

/** The selected figures: what they are, how far they can go and what they may do. */
export function Selected(): VNode | null {
  const here = useBattle();
  const { session, seat, battle, ruleset, words, say } = here;
  const { figures, refusal } = session.selection;
  const [figure] = figures;
  if (!figure) return null;
  const alone = figures.length === 1;
  const mayAct =
    battle.stage === "playing" &&
    !battle.pending &&
    !refusal &&
    figures.every((each) => commands(seat.sender, each));
  return (
    <section class="sc-selection" aria-label={words.text("selection.title")} tabIndex={-1}>
      <div class="sc-who">
        <img src={svgDataUrl(paintPortrait(session.host.painter, battle, figure))} alt="" />
        <div>
          <h3>
            {alone ? words.name(figure) : words.text("card.group", { count: figures.length })}{" "}
            <small>{!ruleset.headcount && words.name(squadOf(battle, figure.squad).name)}</small>
          </h3>
          {alone && <Facts facts={ruleset.report.figure(battle, figure).map(say)} />}
        </div>
      </div>
      {alone && <Particulars figure={figure} />}
      {mayAct && <Orders figures={figures} />}
      <Formations />
      {seat.sender.gm && <ByHand figure={figure} others={figures.slice(1)} />}
    </section>
  );
}

function Particulars({ figure }: { figure: Figure }): VNode {
  const here = useBattle();
  const { session, seat, battle, ruleset, words } = here;
  return (
    <>
      <Markers markers={presentMarkers(words, here, figure).filter(({ on }) => on)} />
      {(ruleset.specials?.borne.of(battle.tables, figure) ?? figure.rules).map((rule) => (
        <Aside>
          <b>★ {words.name(rule.name)}.</b> {describeRule(words, rule, { ruleset, battle })}
        </Aside>
      ))}
      <Buttons small>
        {companionsOf(battle, figure, seat.sender.gm).map((each) => (
          <Button
            key={each.id}
            name="selectFigure"
            value={each.id}
            onClick={() => session.selection.set([each.id])}
          >
            {words.name(each)}
          </Button>
        ))}
      </Buttons>
    </>
  );
}

/** Crew have no base to click on, so they are reached through their bearer. So is a mount, for the GM to change. */
function companionsOf(battle: Battle, figure: Figure, gm: boolean): Figure[] {
  const bearer = bearerOf(battle, figure);
  return [bearer, ...joinedTo(battle, bearer)].filter(
    ({ id, kind }) => id !== figure.id && (gm || kind !== "mount"),
  );
}
