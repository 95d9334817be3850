import type { z } from "zod";
import type { Battle } from "../battle/battle.ts";
import type { Figure, FigureId, SideId, SquadId, Troop } from "../battle/figure.ts";
import type { Play } from "../commands/play.ts";
import type { Refusal } from "../commands/refusal.ts";
import type { FigureFacts } from "../conditions/situation.ts";
import type { Modifier } from "../dice/modifier.ts";
import type { Procedure } from "../dice/procedure.ts";
import type { Option } from "../dice/question.ts";
import type { DoorRules } from "../doors/door-rules.ts";
import type { Path } from "../geometry/path.ts";
import type { Cm, Point } from "../geometry/point.ts";
import type { Wall } from "../geometry/terrain.ts";
import type { Phrase } from "../phrase.ts";
import type { FigureRules } from "../special/figure-rules.ts";
import type { SpecialRules } from "../special/in-force.ts";
import type { SpecialRule } from "../special/special-rule.ts";
import type { Going } from "../ways/going.ts";
import type { Handbook } from "./handbook.ts";
import type { MarkerKind } from "./marker.ts";
import type { SourcedTables } from "./origins.ts";
import type { RulesetTypes } from "./types.ts";

/** What a player is shown before committing to something. */
export interface Forecast {
  /** Short facts, such as the range and the cover. */
  readonly facts: readonly Phrase[];
  readonly modifiers?: readonly Modifier[];
  /** Exact chances, each with the key `chance.<of>`, the most important first. */
  readonly odds: readonly { readonly of: string; readonly chance: number }[];
  /** It cannot succeed, so the player is asked before it is done. */
  readonly isFutile?: boolean;
  /** The moves that it would make. */
  readonly moves?: readonly { readonly figure: FigureId; readonly path: Path }[];
}

/** A squad's limited resource, such as its orders. Each use spends one. */
export interface SquadResource {
  readonly squad: SquadId;
  readonly left: number;
}

export interface Use<R extends RulesetTypes = RulesetTypes> {
  readonly figure: Figure<R>;
  readonly target?: Figure<R> | undefined;
  readonly option?: string | undefined;
}

/** Something that a figure does. Its label is `action.<id>.name` and its explanation `action.<id>.hint`. */
export interface FigureAction<R extends RulesetTypes = RulesetTypes> {
  readonly id: string;
  readonly rule: string;
  /** The first such action that a figure can take against an enemy is what a click on that enemy does. */
  readonly target?: "enemy" | "friend" | "any";
  /** Dropping the figure on its target takes the action. */
  readonly byDrop?: boolean;
  /** Its forecast is shown, and a second click takes it. */
  readonly confirmed?: boolean;
  /** One figure of a group takes it for all. */
  readonly byOne?: boolean;
  /** Whether it makes sense for this figure at all. If not, it is neither shown nor accepted. */
  suits(battle: Battle<R>, figure: Figure<R>): boolean;
  /** Returns true if the figure should skip this action, and keep its move, when others in its group need it more. */
  canWait?(battle: Battle<R>, figure: Figure<R>): boolean;
  /** What it uses up, if the figures of a group must share that. */
  resourceUsed?(battle: Battle<R>, figure: Figure<R>): SquadResource | undefined;
  /** Its variants, such as weapons or powers. A use names one; if it does not, it gets the first. */
  options?(battle: Battle<R>, figure: Figure<R>): readonly Option[];
  /** Why it cannot be taken now. With no target given, only the reasons that hold for every target. */
  objections(battle: Battle<R>, use: Use<R>): Iterable<Refusal>;
  forecast?(battle: Battle<R>, use: Use<R>): Forecast;
  /** An action that needs neither dice nor decisions returns nothing. */
  perform(play: Play<R>, use: Use<R>): Procedure | undefined;
}

/** Something that a player of a side that is due does, such as ending its move. Labelled as a figure's action is. */
export interface TurnAction<R extends RulesetTypes = RulesetTypes> {
  readonly id: string;
  readonly rule: string;
  suits(battle: Battle<R>): boolean;
  options?(battle: Battle<R>): readonly Option[];
  objections?(battle: Battle<R>, option?: string): Iterable<Refusal>;
  perform(play: Play<R>, option?: string): Procedure | undefined;
}

export interface Reach {
  /** Labelled `gait.<gait>`. */
  readonly gait: string;
  /** How much further it may go at this gait if it meets no worse ground. */
  readonly left: Cm;
}

/** A path, measured. It has all its figures even when it breaks a rule, so that a ruler can show them. */
export interface MovePlan {
  readonly figure: FigureId;
  readonly path: Path;
  readonly gait: string;
  /** What the figure's move will have cost, earlier drags included. */
  readonly used: Cm;
  readonly allowance: Cm;
  readonly difficult: boolean;
  /** The enemies that it ends in contact with. */
  readonly contacts: readonly FigureId[];
  readonly objections: readonly Refusal[];
}

/** A control zone: all within `radius` of a point, or of the line from `at` to `to`. */
export interface Zone {
  readonly at: Point;
  readonly to?: Point;
  readonly radius: Cm;
  /** It does not hold behind these, as seen from `at`. */
  readonly walls?: readonly Wall[];
}

export interface SquareInReach {
  readonly at: Point;
  /** False if the turn would end on the way into it. */
  readonly wholly: boolean;
}

export interface Movement<R extends RulesetTypes = RulesetTypes> {
  /** The gaits open to a figure now, the default first. Empty if it cannot move. */
  reach(battle: Battle<R>, figure: Figure<R>): readonly Reach[];
  /** How far a figure could charge over open ground in a move that is yet to begin, or 0 if it could not. */
  nextCharge?(battle: Battle<R>, figure: Figure<R>): Cm;
  plan(battle: Battle<R>, figure: Figure<R>, path: Path, gait?: string): MovePlan;
  /** The risks and prospects of a move: a fall, a jump, the fight that a charge leads to. */
  forecast(battle: Battle<R>, plan: MovePlan): Forecast;
  perform(play: Play<R>, plan: MovePlan): Procedure;
  /** How the terrain hinders a figure. Without it, only length counts and no wall can be crossed. */
  going?(battle: Battle<R>, figure: Figure<R>): Going;
  /** Whether no group may be moved in one command. */
  isOneByOne?(battle: Battle<R>): boolean;
  /** The zones that hinder this figure where it stands, or that would if it climbed or dropped to them. */
  zones(battle: Battle<R>, figure: Figure<R>, atAnyHeight?: boolean): readonly Zone[];
  /** What a move uses up, if the figures of a group must share that. */
  resourceUsed?(battle: Battle<R>, plan: MovePlan): SquadResource | undefined;
  /** Short warnings about a move's rolls and costs. It must be quick enough to run for every figure in a dragged group. */
  warnings?(battle: Battle<R>, plan: MovePlan): readonly Phrase[];
  /** Those facts of the forecast that tell of harm to the figure on its way. It must be as quick as `warnings`. */
  dangers?(battle: Battle<R>, plan: MovePlan): readonly Phrase[];
  /** For figures that move in steps: converts a dragged path to steps. */
  steer?(battle: Battle<R>, figure: Figure<R>, dragged: Path): Path;
  /** For moves that are not counted in centimetres: a move's length and cost. */
  describe?(battle: Battle<R>, plan: MovePlan): Phrase;
  /** On a table ruled in squares: those that a figure can still enter in this move. */
  squaresInReach?(battle: Battle<R>, figure: Figure<R>): readonly SquareInReach[];
}

/** The parts of a ruleset's judgement of a shot, whoever's turn it is. */
export interface Firing<R extends RulesetTypes = RulesetTypes> {
  /** How far a figure shoots, or 0 if it has nothing to shoot with. */
  range(battle: Battle<R>, figure: Figure<R>): Cm;
  /** Whether the range and the line allow the shot. The target need not be one of the battle's figures. */
  hasShotAt(battle: Battle<R>, figure: Figure<R>, target: Figure<R>): boolean;
  /** Whether a figure's state leaves it a shot in this turn, once it has made a move, if one is given. */
  mayShootAfter(battle: Battle<R>, figure: Figure<R>, move: MovePlan | undefined): boolean;
}

/** Who must act, and on what. */
export interface Due {
  readonly sides: readonly SideId[];
  /** A heading, such as whose move or which phase it is. */
  readonly title: Phrase;
  /** What to do next, for someone who has not played before. */
  readonly advice: Phrase;
}

/** What the interface says of a figure, a squad or a side, each as a few short phrases. */
export interface Report<R extends RulesetTypes = RulesetTypes> {
  figure(battle: Battle<R>, figure: Figure<R>): readonly Phrase[];
  squad(battle: Battle<R>, squad: SquadId): readonly Phrase[];
  side(battle: Battle<R>, side: SideId): readonly Phrase[];
}

/** All that the rest of the system knows of a set of rules. */
export interface Ruleset<R extends RulesetTypes = RulesetTypes> {
  /** Labelled `ruleset.<id>`. */
  readonly id: string;
  readonly schemas: { readonly [Part in keyof RulesetTypes]: z.ZodType<R[Part]> };
  /** The default tables with the origin of each value, and the same without. */
  readonly sourced: SourcedTables;
  readonly tables: R["tables"];
  readonly handbook?: Handbook<R>;
  /** The turn of a battle that has not begun. */
  readonly turn: R["turn"];
  readonly movement: Movement<R>;
  readonly firing?: Firing<R>;
  readonly figureActions: readonly FigureAction<R>[];
  /** The first that suits is the one that moves the game on. */
  readonly turnActions: readonly TurnAction<R>[];
  readonly markers: readonly MarkerKind<R>[];
  readonly report: Report<R>;
  /** Where one figure stands for a whole squad: how many fighters that is. */
  headcount?(this: void, figure: Figure<R>): number;
  /** On a map: the ruleset that those squads fight by, and their members. */
  readonly squads?: {
    readonly ruleset: Ruleset;
    troopsIn(profile: R["profile"]): readonly Troop[];
    withTroops(profile: R["profile"], change: (troop: Troop) => Troop): R["profile"];
  };
  /** For a roll that is read from a table: the total from which it goes well for its figure, and the die that counts. */
  scoreOnTable?(reason: string, tables: R["tables"]): { needs: number; keep: "best" | "lowest" } | undefined;
  /** The rolls and characteristics that special rules may alter. */
  readonly specials?: Pick<SpecialRules<R>, "effects" | "rolls" | "traits"> & {
    readonly borne: Pick<FigureRules<R>, "of" | "ofKit">;
  };
  /** When its figures may act on doors, and how hard they strike them. */
  readonly doors?: DoorRules<R>;
  /** The cost in points that it suggests for a kind of figure, with its mount or crew. */
  costOf?(troop: Troop<R>, tables: R["tables"]): number;
  /** Whether `costOf` already counts a special rule. */
  isPriced?(rule: SpecialRule): boolean;
  /** The parts of a round that a scenario's event can wait for. The ruleset calls `openPhase` as each begins. */
  phases?(battle: Battle<R>): readonly (Option & { readonly isNow: boolean })[];
  /** What the conditions of special rules and events can ask of a figure. */
  readonly figureFacts?: FigureFacts<R>;
  /** How high a figure stands as it is now: mounted, on foot or lying. */
  heightOf?(battle: Battle<R>, figure: Figure<R>): Cm;
  /** Why a figure is on the ground, if it is. */
  lies?(figure: Figure<R>): "prone" | "stunned" | undefined;
  /** False for a figure that is stunned, fleeing, fighting or otherwise unable to handle a thing or keep hold of one. */
  hasHandsFree?(battle: Battle<R>, figure: Figure<R>): boolean;
  /** The `meeting` of each battle whose result it awaits. */
  awaits?(battle: Battle<R>): readonly string[];
  /** Applies a `report` command from another battle. */
  applyReport?(play: Play<R>, news: unknown): Refusal | undefined;
  /** The kinds of figure that these tables offer, by id. A ruleset with none takes no armies. */
  troops(tables: R["tables"]): Readonly<Record<string, Troop<R>>>;
  freshCondition(troop: Troop<R>, tables: R["tables"]): R["condition"];
  /** The faults in a set-up that its schemas cannot detect, such as the wrong number of sides. */
  flaws(battle: Battle<R>): Iterable<Refusal>;
  /** Starts the first round. */
  begin(play: Play<R>): Procedure | undefined;
  /** Runs once after every move, action and change by hand, for what follows from the whole of it. */
  settle(play: Play<R>): Procedure | undefined;
  due(battle: Battle<R>): Due;
  /** Whether a figure of a side that is due has yet to act. */
  isReady(battle: Battle<R>, figure: Figure<R>): boolean;
}

export function hasTroops(ruleset: Ruleset): boolean {
  return Object.keys(ruleset.troops(ruleset.tables)).length > 0;
}
