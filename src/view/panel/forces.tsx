import type { VNode } from "preact";
import type { Side, Squad } from "../../rules/battle/battle.ts";
import { squadIn } from "../../rules/battle/figure-index.ts";
import { type Figure, isFighter, isInPlay, isLost, isOnTable } from "../../rules/battle/figure.ts";
import { bearerOf, membersOf } from "../../rules/battle/forces.ts";
import { sidesDue } from "../../rules/journal/journal.ts";
import { tallyFigures } from "../../rules/victory/tally.ts";
import { counterOf, paintCounter } from "../art/counter.ts";
import { svgDataUrl } from "../art/portrait.ts";
import { presentAims } from "../explain/aims.ts";
import { Aims } from "../parts/aims.tsx";
import { type AtBattle, useBattle } from "../session/use-battle.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { Facts } from "../ui/layout.tsx";
import { HandOver } from "./computer.tsx";
import { Reserves } from "./reserves.tsx";

/** With more sides than this, those that are not due are folded away. */
const MAX_UNFOLDED = 3;

/** Each side with its squads, who has yet to act, and the aims that this user may know. Those due come first. */
export function Forces(): VNode {
  const { seat, battle, words } = useBattle();
  const due = sidesDue(seat.journal);
  const folds = battle.sides.length > MAX_UNFOLDED && due.length > 0;
  return (
    <section class="sc-forces" aria-label={words.text("forces.title")}>
      {battle.sides
        .toSorted((a, b) => Number(due.includes(b.id)) - Number(due.includes(a.id)))
        .map((side) => (
          <SideBlock
            key={side.id}
            side={side}
            isDue={due.includes(side.id)}
            isFolded={folds && !due.includes(side.id)}
          />
        ))}
    </section>
  );
}

function SideBlock({ side, isDue, isFolded }: { side: Side; isDue: boolean; isFolded: boolean }): VNode {
  const here = useBattle();
  const { battle, ruleset, sides: known, words, say } = here;
  const squads = battle.squads.filter((squad) => squad.side === side.id);
  const name = words.name(side.name);
  const aims = presentAims(words, ruleset, battle, side);
  // Whoever has one side reads its briefing unasked, until the first round is over.
  const isBriefed = battle.round <= 1 && known.length > 0 && known.every((each) => each === side.id);
  const handOver = squads.length > 1 && <HandOver squads={squads} name={name} />;
  const body = (
    <>
      {battle.stage === "playing" && <Facts facts={ruleset.report.side(battle, side.id).map(say)} />}
      {squads.map((squad) => (
        <SquadBlock key={squad.id} squad={squad} isDue={isDue} />
      ))}
      {aims && <Aims aims={aims} open={isBriefed} />}
    </>
  );
  const style = { "--sc-side": side.colour };
  return isFolded ? (
    <details class="sc-side sc-folded" style={style}>
      <summary>
        <b>{name}</b> <span>{strengthOf(here, squads)}</span>
      </summary>
      {handOver}
      {body}
    </details>
  ) : (
    <div class="sc-side" style={style}>
      <header>
        <h3>{name}</h3>
        {handOver}
      </header>
      {body}
    </div>
  );
}

function SquadBlock({ squad, isDue }: { squad: Squad; isDue: boolean }): VNode {
  const here = useBattle();
  const { session, battle, ruleset, words, say } = here;
  const { host, selection } = session;
  const player = squad.computer
    ? words.text("forces.computer")
    : host.players.find(({ id }) => id === squad.player)?.name;
  const all = squadIn(battle.figures, squad.id).filter((figure) => session.sees(figure));
  const animals = all.filter((figure) => !isFighter(figure) && isOnTable(figure));

  /** Those that have yet to act, or all if none has. */
  const select = (): void => {
    const members = membersOf(battle, squad.id).filter(isOnTable);
    const ready =
      battle.stage === "playing" ? members.filter((figure) => ruleset.isReady(battle, figure)) : [];
    const chosen = ready.length > 0 ? ready : members;
    selection.set(chosen.map(({ id }) => id));
    host.bringIntoView(chosen.map(({ at }) => at));
  };

  return (
    <div class="sc-squad" data-squad={squad.id}>
      <p>
        <img class="sc-emblem" src={svgDataUrl(paintCounter(counterOf(battle, squad, false)))} alt="" />
        <Button
          name="selectSquad"
          value={squad.id}
          class="sc-link"
          title={words.text("forces.selectSquad")}
          onClick={select}
        >
          {words.name(squad.name)}
        </Button>
        <span class="sc-aside">{[strengthOf(here, [squad]), player].filter(Boolean).join(" · ")}</span>
        <HandOver squads={[squad]} name={words.name(squad)} />
      </p>
      {battle.stage === "playing" && <Facts facts={ruleset.report.squad(battle, squad.id).map(say)} />}
      <div class="sc-members">
        {[...all.filter(isFighter), ...animals].map((figure) => memberButton(here, figure, isDue))}
      </div>
      {battle.stage === "playing" && all.some(({ presence }) => presence === "reserve") && (
        <Reserves squad={squad} />
      )}
    </div>
  );
}

/** Not a component, since a battle has hundreds and each would subscribe to the session. */
function memberButton(here: AtBattle, figure: Figure, isDue: boolean): VNode {
  const { session, battle, ruleset, words } = here;
  const { host, selection, hover } = session;
  const state = stateOf(here, figure, isDue);
  const isDown = isInPlay(figure) && ruleset.lies?.(figure) !== undefined;
  const select = ({ shiftKey }: MouseEvent): void => {
    if (shiftKey) selection.toggle(figure.id);
    else selection.set([figure.id]);
    host.bringIntoView([bearerOf(battle, figure).at]);
  };
  return (
    <IconButton
      key={figure.id}
      name="selectFigure"
      value={figure.id}
      class={classes("sc-member", `sc-${state}`, `sc-${figure.kind}`, isDown && "sc-down")}
      label={words.text(`forces.member.${state}`, { figure: words.name(figure) })}
      pressed={selection.ids.includes(figure.id)}
      disabled={!isInPlay(figure)}
      onClick={select}
      {...hover.highlights([figure.id])}
    />
  );
}

function stateOf({ battle, ruleset }: AtBattle, figure: Figure, isDue: boolean): string {
  if (!isInPlay(figure)) return isLost(figure) ? "lost" : "away";
  if (!isDue || battle.pending) return "idle";
  return ruleset.isReady(battle, figure) ? "ready" : "done";
}

/** Counts the squads as they are now, to match the figures that are shown under them. */
function strengthOf({ seat: { journal }, words }: AtBattle, squads: readonly Squad[]): string {
  const { battle, ruleset } = journal;
  const tallies = squads.map((squad) =>
    tallyFigures(squad, squadIn(battle.figures, squad.id), ruleset.headcount),
  );
  return words.text("forces.strength", {
    left: tallies.reduce((sum, { standing }) => sum + standing, 0),
    all: tallies.reduce((sum, { began }) => sum + began, 0),
  });
}
