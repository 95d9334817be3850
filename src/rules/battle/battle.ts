import type { Command } from "../commands/command.ts";
import type { Answer } from "../dice/procedure.ts";
import type { Question } from "../dice/question.ts";
import type { Outline } from "../geometry/polygon.ts";
import type { Edge, Table } from "../geometry/terrain.ts";
import type { Name } from "../phrase.ts";
import type { RulesetTypes } from "../ruleset/types.ts";
import type { Weather } from "../scenario/weather.ts";
import type { ScenarioEvent } from "../scenario/scenario-event.ts";
import type { Thing } from "../things/thing.ts";
import type { Place, Aim } from "../victory/aims.ts";
import type { Figure, FigureId, SideId, SquadId } from "./figure.ts";

export interface Side {
  readonly id: SideId;
  readonly name: Name;
  /** As `#rrggbb`. */
  readonly colour: string;
  /** Sides of one team are allies. */
  readonly team: string;
  /** Its own table edge. */
  readonly edge: Edge;
  /** Where its players may set their figures down before the battle; anywhere, if null. */
  readonly deployment: Outline | null;
  readonly briefing: Name;
  readonly aims: readonly Aim[];
  /** The aims that events have replaced. What each had earned is `banked`, and still counts. */
  readonly formerAims?: readonly Aim[] | undefined;
  /** Its fighters that have changed squads during the battle, each with the squad that it began in. */
  readonly transfers?: readonly { readonly figure: FigureId; readonly from: SquadId }[] | undefined;
}

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export interface Squad {
  readonly id: SquadId;
  readonly name: Name;
  readonly side: SideId;
  readonly leader: FigureId | null;
  /** How many fighters it has at full strength. */
  readonly strength: number;
  /** The host's id for the user who commands it. */
  readonly player: string | null;
  readonly computer: boolean;
  /** How well the computer plays it. */
  readonly level: Level;
  /** The edge at which those of it in reserve have been called, while they wait for room there. */
  readonly arrivesBy?: Edge | undefined;
}

export interface Settings {
  /** What becomes of a breach of the rules: refused, allowed with a warning, or allowed. */
  readonly enforcement: "enforce" | "warn" | "off";
  readonly dice: "rolled" | "typed";
  /** The battle ends after this many rounds. */
  readonly rounds: number | null;
  /** The battle ends with the round in which a side has this many points. */
  readonly pointsToWin: number | null;
  /** Whether a side's briefing and aims are kept from the others until the end. */
  readonly privateAims: boolean;
}

/** A picture stretched over the whole table. Its size is in its own pixels. */
export interface Picture {
  readonly source: string;
  readonly width: number;
  readonly height: number;
}

/** A procedure that waits for a player. Run again on these answers, it comes to the same question. */
export interface Pending {
  readonly command: Command;
  readonly answers: readonly Answer[];
  readonly question: Question;
  /** The place in the journal of the entry that asked, so no two questions of a battle share it. */
  readonly step: number;
}

export interface Result {
  /** Empty for a draw. */
  readonly winners: readonly SideId[];
  readonly reason: "lastStanding" | "points" | "rounds" | "called" | "event";
  readonly points: Readonly<Record<SideId, number>>;
}

/** All that is true of a battle at one moment. It is plain JSON, and is replaced, never altered. */
export interface Battle<R extends RulesetTypes = RulesetTypes> {
  readonly ruleset: string;
  readonly name: Name;
  readonly description: Name;
  /** For a battle that was opened from a campaign map: the name under which the map awaits its result. */
  readonly meeting: string | null;
  readonly stage: "setUp" | "playing" | "over";
  readonly round: number;
  readonly settings: Settings;
  readonly tables: R["tables"];
  readonly table: Table;
  readonly picture: Picture | null;
  readonly places: readonly Place[];
  readonly things: readonly Thing[];
  readonly events: readonly ScenarioEvent[];
  /** The weather, under the name that stored battles and scenario files give it. */
  readonly conditions: Weather;
  readonly sides: readonly Side[];
  readonly squads: readonly Squad[];
  readonly figures: readonly Figure<R>[];
  readonly turn: R["turn"];
  readonly pending: Pending | null;
  readonly result: Result | null;
}

export const USUAL_SETTINGS: Settings = {
  enforcement: "enforce",
  dice: "rolled",
  rounds: null,
  pointsToWin: null,
  privateAims: false,
};
