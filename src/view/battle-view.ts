/** Filters a battle to what this user may see. It is not a security measure: every client has the whole battle. */
import type { Figure, SideId } from "../rules/battle/figure.ts";
import { figureOf } from "../rules/battle/forces.ts";
import type { Journal } from "../rules/journal/journal.ts";
import { isHiddenFrom, knownTo } from "../rules/battle/knowledge.ts";
import type { Sender } from "../rules/commands/sender.ts";
import type { GameView } from "./game.ts";
import type { Host, Seat } from "./host.ts";

/** A battle as one user knows it. The canvas, the panel and the tip are drawn from this, never from the journal. */
export interface BattleView extends Pick<Journal, "ruleset" | "battle"> {
  readonly game: GameView;
  readonly sides: readonly SideId[];
}

export function viewOf(host: Host, seat: Seat): BattleView {
  const { ruleset, battle } = seat.journal;
  const sides = sidesInView(host, seat);
  return { game: host.games.get(ruleset.id), ruleset, sides, battle: knownTo(battle, sides) };
}

/** The sides whose briefings and hidden figures this user may see. */
export function sidesInView({ hotSeat }: Host, { journal, sender }: Seat): readonly SideId[] {
  const last = sidesCache.get(journal.battle);
  const sides = last?.sender === sender ? last.sides : sidesOf(hotSeat, journal, sender);
  sidesCache.set(journal.battle, { sender, sides });
  return sides;
}

/** Cached because every token calls `sidesInView`, and finding whose move it is scans every figure. */
const sidesCache = new WeakMap<object, { sender: Sender; sides: readonly SideId[] }>();

function sidesOf(hotSeat: boolean, journal: Journal, sender: Sender): readonly SideId[] {
  const { battle, ruleset } = journal;
  const all = battle.sides.map(({ id }) => id);
  if (battle.stage === "over") return all;
  if (!hotSeat)
    return sender.gm
      ? all
      : battle.squads.filter(({ id }) => sender.squads.includes(id)).map(({ side }) => side);

  const human = all.filter((id) => battle.squads.some(({ side, computer }) => side === id && !computer));
  if (human.length === 0) return all;
  if (battle.stage === "setUp" || human.length === 1) return human;
  const question = battle.pending?.question;
  const asked = question?.figure === undefined ? question?.side : figureOf(battle, question.figure).side;
  return (asked === undefined ? ruleset.due(battle).sides : [asked]).filter((id) => human.includes(id));
}

export function isSeen(host: Host, seat: Seat, figure: Figure): boolean {
  return !isHiddenFrom(seat.journal.battle, sidesInView(host, seat), figure);
}
