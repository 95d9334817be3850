import type { Battle, Side, Squad } from "../../rules/battle/battle.ts";
import { squadIn } from "../../rules/battle/figure-index.ts";
import { type Figure, isFighter, isInPlay, isLost, isOnTable } from "../../rules/battle/figure.ts";
import { sidesDue } from "../../rules/journal/journal.ts";
import { tallySquad } from "../../rules/victory/tally.ts";
import { counterOf, paintCounter } from "../art/counter.ts";
import { svgAddress } from "../art/portrait.ts";
import { viewOf } from "../battle-view.ts";
import { presentHandOver } from "../computer/controls.ts";
import type { Hand } from "../hand/hand.ts";
import type { Seat } from "../host.ts";
import { namesOf } from "../language/words.ts";
import { presentAims } from "./aims.ts";

/** With more sides than this, those that are not due are folded away. */
const MOST_UNFOLDED = 3;

/** Each side with its squads, who has yet to act, and the aims that this user may know. Those due come first. */
export function presentForces(hand: Hand, seat: Seat): object[] {
  const { words } = hand.host;
  const { battle, ruleset, sides: known } = viewOf(hand.host, seat);
  const due = sidesDue(seat.journal);
  const squadsOf = ({ id }: Side): Squad[] => battle.squads.filter(({ side }) => side === id);
  // Whoever has one side reads its briefing unasked, until the first round is over.
  const isBriefed = ({ id }: Side): boolean =>
    battle.round <= 1 && known.length > 0 && known.every((each) => each === id);
  return battle.sides
    .toSorted((a, b) => Number(due.includes(b.id)) - Number(due.includes(a.id)))
    .map((side) => ({
      id: side.id,
      name: words.name(side.name),
      colour: side.colour,
      folded: battle.sides.length > MOST_UNFOLDED && due.length > 0 && !due.includes(side.id),
      strength: strengthOf(hand, seat, squadsOf(side)),
      facts:
        battle.stage === "playing"
          ? ruleset.report.side(battle, side.id).map((fact) => words.say(fact, namesOf(battle)))
          : [],
      handOver:
        squadsOf(side).length > 1 && presentHandOver(hand.host, seat, squadsOf(side), words.name(side)),
      squads: squadsOf(side).map((squad) => presentSquad(hand, seat, squad, due.includes(side.id))),
      aims: presentAims(words, ruleset, battle, side, isBriefed(side)),
    }));
}

/** The fighters, and after them the animals that stand on their own. */
function listed({ figures }: Battle, { id }: Squad): Figure[] {
  const all = squadIn(figures, id);
  return [...all.filter(isFighter), ...all.filter((each) => !isFighter(each) && isOnTable(each))];
}

function strengthOf(
  { host }: Hand,
  { journal: { battle, ruleset } }: Seat,
  squads: readonly Squad[],
): string {
  const tallies = squads.map((squad) => tallySquad(battle, squad, ruleset.headcount));
  return host.words.text("forces.strength", {
    left: tallies.reduce((sum, { standing }) => sum + standing, 0),
    all: tallies.reduce((sum, { began }) => sum + began, 0),
  });
}

function presentSquad(hand: Hand, seat: Seat, squad: Squad, due: boolean): object {
  const { battle, ruleset } = viewOf(hand.host, seat);
  const { words, players } = hand.host;
  const members = listed(battle, squad);
  const stateOf = (figure: Figure): string => {
    if (!isInPlay(figure)) return isLost(figure) ? "lost" : "away";
    if (!due || battle.pending) return "idle";
    return ruleset.isReady(battle, figure) ? "ready" : "done";
  };
  return {
    id: squad.id,
    name: words.name(squad.name),
    emblem: svgAddress(paintCounter(counterOf(battle, squad, false))),
    handOver: presentHandOver(hand.host, seat, [squad], words.name(squad)),
    player: squad.computer
      ? words.text("forces.computer")
      : players.find(({ id }) => id === squad.player)?.name,
    strength: strengthOf(hand, seat, [squad]),
    facts:
      battle.stage === "playing"
        ? ruleset.report.squad(battle, squad.id).map((fact) => words.say(fact, namesOf(battle)))
        : [],
    members: members
      .filter((figure) => hand.sees(figure))
      .map((figure) => ({
        id: figure.id,
        kind: figure.kind,
        state: stateOf(figure),
        label: words.text(`forces.member.${stateOf(figure)}`, { figure: words.name(figure) }),
        figures: JSON.stringify([figure.id]),
        lost: !isInPlay(figure),
        down: isInPlay(figure) && ruleset.lies?.(figure) !== undefined,
        selected: hand.selected.includes(figure.id),
      })),
  };
}
