/** The data given to macros and modules. These types are public, and docs/api.md describes them. */
import type { Battle, Result, Side, Squad } from "../../rules/battle/battle.ts";
import type { Command } from "../../rules/commands/command.ts";
import type { Rolled } from "../../rules/journal/events.ts";
import type { Figure } from "../../rules/battle/figure.ts";
import { figureOf } from "../../rules/battle/forces.ts";
import { type Entry, sidesDue } from "../../rules/journal/journal.ts";
import { markersOf } from "../../rules/ruleset/marker.ts";
import { explain, type Refusal } from "../../rules/commands/refusal.ts";
import { type Door, type DoorState, isDoor } from "../../rules/doors/door.ts";
import { isSeen } from "../../view/battle-view.ts";
import { namesOf } from "../../view/language/words.ts";
import type { FoundrySeat } from "../documents/seats.ts";
import { words } from "../client/language.ts";
import { host } from "../host/session.ts";

export interface BattleReading extends Pick<Battle, "ruleset" | "name" | "stage" | "round"> {
  readonly id: string;
  readonly scene: string;
  readonly due: readonly string[];
  readonly sides: readonly Pick<Side, "id" | "name" | "team">[];
  readonly squads: readonly Pick<Squad, "id" | "name" | "side" | "player">[];
  readonly figures: readonly FigureReading[];
  readonly doors: readonly (Pick<Door, "id" | "from" | "to"> & { readonly state: DoorState })[];
  readonly question: QuestionReading | null;
  readonly result: Result | null;
}

export interface FigureReading extends Pick<
  Figure,
  "id" | "name" | "kind" | "side" | "squad" | "at" | "base" | "facing" | "presence"
> {
  readonly battle: string;
  readonly markers: Readonly<Record<string, string>>;
}

interface QuestionReading {
  readonly step: number;
  readonly prompt: string;
  readonly options: readonly { readonly id: string; readonly label: string }[];
}

export interface EntryReading {
  readonly battle: string;
  readonly by: string;
  readonly command: Command;
  readonly rolls: readonly Pick<Rolled, "die" | "reason" | "faces" | "total">[];
}

export interface RefusalReading {
  readonly code: string;
  readonly message: string;
}

export function readBattle(seat: FoundrySeat): BattleReading {
  const { battle } = seat.journal;
  return structuredClone({
    id: seat.id,
    scene: seat.sceneId,
    ruleset: battle.ruleset,
    name: words().name(battle.name),
    stage: battle.stage,
    round: battle.round,
    due: sidesDue(seat.journal),
    sides: battle.sides.map(({ id, name, team }) => ({ id, name: words().name(name), team })),
    squads: battle.squads.map(({ id, name, side, player }) => ({
      id,
      name: words().name(name),
      side,
      player,
    })),
    figures: battle.figures.flatMap((figure) => readFigure(seat, figure) ?? []),
    doors: battle.table.walls.filter(isDoor).map(({ id, from, to, door }) => ({ id, from, to, state: door })),
    question: readQuestion(seat),
    result: battle.result,
  });
}

/** A figure that the interface hides from this user is hidden here too. */
export function readFigure(seat: FoundrySeat, figure: Figure): FigureReading | undefined {
  if (!isSeen(host, seat, figure)) return undefined;
  const { battle, ruleset } = seat.journal;
  const { id, kind, side, squad, at, base, facing, presence } = figure;
  const markers = markersOf(ruleset.markers, battle, figure);
  return {
    id,
    battle: seat.id,
    name: words().name(figure),
    kind,
    side,
    squad,
    at: { ...at },
    base,
    facing,
    presence,
    markers: Object.fromEntries(markers.map((marker) => [marker.id, marker.text])),
  };
}

export function readEntry({ id }: FoundrySeat, { by, command, events }: Entry): EntryReading {
  const rolls = events
    .filter((event) => event.type === "rolled")
    .map(({ die, reason, faces, total }) => ({ die, reason, faces, total }));
  return structuredClone({ battle: id, by, command, rolls });
}

export function readRefusal(refusal: Refusal, battle?: Battle): RefusalReading {
  return { code: refusal.code, message: words().say(explain(refusal), battle && namesOf(battle)) };
}

function readQuestion(seat: FoundrySeat): QuestionReading | null {
  const { battle } = seat.journal;
  if (!battle.pending) return null;
  const { question, step } = battle.pending;
  // Even what a hidden figure is asked could say where it is.
  if (question.figure !== undefined && !isSeen(host, seat, figureOf(battle, question.figure)))
    return { step, prompt: "", options: [] };
  const options = question.kind === "choice" ? question.options : [];
  return {
    step,
    prompt: words().say(question.prompt, namesOf(battle)),
    options: options.map(({ id, label }) => ({ id, label: words().say(label, namesOf(battle)) })),
  };
}
