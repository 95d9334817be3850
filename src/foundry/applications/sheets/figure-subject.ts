import type { Command } from "../../../rules/commands/command.ts";
import type { Figure, Troop } from "../../../rules/battle/figure.ts";
import { asTroop } from "../../../rules/battle/muster.ts";
import type { Seat } from "../../../view/host.ts";
import { refusalPhrase } from "../../../view/language/errors.ts";
import { carries, kitOf, withKit } from "../../data/kit.ts";
import type { Outcome } from "../../../view/ui/attempt.ts";
import { host } from "../../host/session.ts";
import type { Subject } from "./subject.ts";

/** One figure in a battle. It is edited through the referee, so the log shows it and other figures of its type stay as they are. */
export function figureSubject(seat: Seat, figure: Figure): Subject {
  const { ruleset, battle } = seat.journal;
  const { profile } = figure;
  const kit = kitOf(profile);

  const change = ({ base, ...changes }: Partial<Troop>): Outcome => {
    const isRider = battle.figures.some((other) => other.joinedTo === figure.id && other.kind === "mount");
    const bases = base === undefined ? {} : { ownBase: base, ...(!isRider && { base }) };
    // A figure that is given a name of its own needs no number.
    const unnumbered = changes.name === undefined || changes.name === figure.name ? {} : { number: null };
    return sendFrom(seat, {
      type: "set",
      figure: figure.id,
      changes: { ...changes, ...bases, ...unnumbered },
    });
  };
  return {
    ruleset,
    tables: battle.tables,
    troop: asTroop(figure),
    kit,
    inBattle: { seat, figure },
    change,
    arm: (piece) => change({ profile: withKit(profile, [...kit, piece], battle.tables) }),
    async disarm(piece) {
      const place = kit.findIndex((each) => carries([each], piece));
      return place < 0
        ? undefined
        : change({ profile: withKit(profile, kit.toSpliced(place, 1), battle.tables) });
    },
  };
}

export async function sendFrom(seat: Seat, command: Command): Outcome {
  const refusal = await seat.send(command);
  return refusal && refusalPhrase(host.words, refusal, seat.journal.battle);
}
