/** All that macros and modules may rely on, as `globalThis.scaramuccia`. See docs/api.md. */
import { readCommand } from "../../rules/commands/command.ts";
import { findFigure } from "../../rules/battle/forces.ts";
import { impossible, isRefusal, type Refusal } from "../../rules/commands/refusal.ts";
import { namesOf } from "../../view/language/words.ts";
import { figureOfToken } from "../documents/figure-of-token.ts";
import { findSeat, type FoundrySeat } from "../documents/seats.ts";
import { words } from "../client/language.ts";
import { host } from "../host/session.ts";
import { forecastCommand } from "./odds.ts";
import {
  type BattleReading,
  type FigureReading,
  readBattle,
  readFigure,
  readRefusal,
  type RefusalReading,
} from "./readings.ts";

interface Odds {
  readonly refusal: RefusalReading | null;
  readonly facts: readonly string[];
  readonly chances: Readonly<Record<string, number>>;
}

type FigureName = string | TokenDocument.Implementation | foundry.canvas.placeables.Token | null | undefined;

export const API = Object.freeze({ version: 1, battle, figure, odds, send });

function battle(battleId?: string): BattleReading | undefined {
  const seat = seatAt(battleId);
  return seat && readBattle(seat);
}

function figure(which: FigureName, battleId?: string): FigureReading | undefined {
  if (typeof which !== "string") {
    const found = figureOfToken(which instanceof foundry.canvas.placeables.Token ? which.document : which);
    return found && readFigure(found.seat, found.figure);
  }
  const seat = seatAt(battleId);
  const found = seat && findFigure(seat.journal.battle, which);
  return found && readFigure(seat, found);
}

function odds(given: unknown, battleId?: string): Odds {
  const seat = seatAt(battleId);
  const command = readCommand(given);
  const refused = (refusal: Refusal): Odds => ({
    refusal: readRefusal(refusal, seat?.journal.battle),
    facts: [],
    chances: {},
  });
  if (!seat) return refused(impossible("unknownBattle"));
  if (isRefusal(command)) return refused(command);
  const forecast = forecastCommand(seat, command);
  if (isRefusal(forecast)) return refused(forecast);
  return {
    refusal: null,
    facts: forecast.facts.map((fact) => words().say(fact, namesOf(seat.journal.battle))),
    chances: Object.fromEntries(forecast.odds.map(({ of, chance }) => [of, chance])),
  };
}

/** The command is copied, because the caller might change it while it is queued. */
async function send(given: unknown, battleId?: string): Promise<RefusalReading | null> {
  const seat = seatAt(battleId);
  const command = readCommand(JSON.parse(JSON.stringify(given ?? null)));
  if (!seat) return readRefusal(impossible("unknownBattle"));
  if (isRefusal(command)) return readRefusal(command);
  const refusal = await seat.send(command);
  return refusal ? readRefusal(refusal, seat.journal.battle) : null;
}

function seatAt(battleId: string | undefined): FoundrySeat | undefined {
  return battleId === undefined ? host.seat : findSeat(battleId);
}
