/** What this user is shown. Every client holds the whole battle, so this is courtesy and not security. */
import type { Figure, SideId } from "../rules/battle/figure.ts";
import { areAllied, figureOf } from "../rules/battle/forces.ts";
import type { Host, Seat } from "./host.ts";

/** The sides whose briefings and hidden figures this user may see. */
export function sidesInView({ hotSeat }: Host, { journal, sender }: Seat): readonly SideId[] {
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
  return (
    !figure.hidden ||
    sidesInView(host, seat).some((side) => areAllied(seat.journal.battle, side, figure.side))
  );
}
