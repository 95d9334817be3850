import type { z } from "zod";
import type { Modifier } from "../dice/modifier.ts";
import type { Procedure } from "../dice/procedure.ts";
import type { Option } from "../dice/question.ts";
import type { Path } from "../geometry/path.ts";
import type { Cm, Point } from "../geometry/point.ts";
import type { Phrase } from "../phrase.ts";
import type { Battle } from "./battle.ts";
import type { Figure, FigureId, SideId, SquadId, Troop } from "./figure.ts";
import type { Handbook } from "./handbook.ts";
import type { MapRules } from "./map-rules.ts";
import type { MarkerKind } from "./marker.ts";
import type { Play } from "./play.ts";
import type { Refusal } from "./refusal.ts";
import type { Seed } from "./seed.ts";
import type { Shapes } from "./shapes.ts";

/** What a player is shown before committing to something. */
export interface Forecast {
  /** Short facts, such as the range and the cover. */
  readonly facts: readonly Phrase[];
  readonly modifiers?: readonly Modifier[];
  /** Exact chances, each with the key `chance.<of>`, the most telling first. */
  readonly odds: readonly { readonly of: string; readonly chance: number }[];
  /** The moves that it would make. */
  readonly moves?: readonly { readonly figure: FigureId; readonly path: Path }[];
}

export interface Use<R extends Shapes = Shapes> {
  readonly figure: Figure<R>;
  readonly target?: Figure<R> | undefined;
  readonly option?: string | undefined;
}

/** Something that a figure does. Its label is `action.<id>.name` and its explanation `action.<id>.hint`. */
export interface FigureAction<R extends Shapes = Shapes> {
  readonly id: string;
  readonly rule: string;
  /** The first such action that a figure can take against an enemy is what a click on that enemy does. */
  readonly target?: "enemy" | "friend" | "any";
  /** Dropping the figure on its target takes the action. */
  readonly byDrop?: boolean;
  /** Its forecast is shown, and a second click takes it. */
  readonly confirmed?: boolean;
  /** Whether it makes sense for this figure at all. If not, it is neither shown nor accepted. */
  suits(battle: Battle<R>, figure: Figure<R>): boolean;
  /** Such a figure keeps its move when its group takes the action, if any other has more need. */
  canWait?(battle: Battle<R>, figure: Figure<R>): boolean;
  /** Its variants, such as weapons or powers. A use names one; if it does not, it gets the first. */
  options?(battle: Battle<R>, figure: Figure<R>): readonly Option[];
  /** Why it cannot be taken now. With no target given, only the reasons that hold for every target. */
  objections(battle: Battle<R>, use: Use<R>): Iterable<Refusal>;
  forecast?(battle: Battle<R>, use: Use<R>): Forecast;
  /** An action that needs neither dice nor decisions returns nothing. */
  perform(play: Play<R>, use: Use<R>): Procedure | undefined;
}

/** Something that a player of a side that is due does, such as ending its move. Labelled as a figure's action is. */
export interface TurnAction<R extends Shapes = Shapes> {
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
}

export interface Movement<R extends Shapes = Shapes> {
  /** The gaits open to a figure now, the one that it takes unasked first. Empty if it cannot move. */
  reach(battle: Battle<R>, figure: Figure<R>): readonly Reach[];
  plan(battle: Battle<R>, figure: Figure<R>, path: Path, gait?: string): MovePlan;
  /** The risks and prospects of a move: a fall, a jump, the fight that a charge leads to. */
  forecast(battle: Battle<R>, plan: MovePlan): Forecast;
  perform(play: Play<R>, plan: MovePlan): Procedure;
  /** The zones that hinder this figure. */
  zones(battle: Battle<R>, figure: Figure<R>): readonly Zone[];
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
export interface Report<R extends Shapes = Shapes> {
  figure(battle: Battle<R>, figure: Figure<R>): readonly Phrase[];
  squad(battle: Battle<R>, squad: SquadId): readonly Phrase[];
  side(battle: Battle<R>, side: SideId): readonly Phrase[];
}

/** All that the rest of the system knows of a set of rules. */
export interface Ruleset<R extends Shapes = Shapes> {
  /** Labelled `ruleset.<id>`. */
  readonly id: string;
  readonly schemas: { readonly [Part in keyof Shapes]: z.ZodType<R[Part]> };
  /** The default tables with the origin of each value, and the same without. */
  readonly seed: Seed;
  readonly tables: R["tables"];
  readonly handbook?: Handbook<R>;
  /** The turn of a battle that has not begun. */
  readonly turn: R["turn"];
  readonly movement: Movement<R>;
  /** Only rules for a map have this. They take no armies, and the computer does not play them. */
  readonly map?: MapRules<R>;
  readonly figureActions: readonly FigureAction<R>[];
  /** The first that suits is the one that moves the game on. */
  readonly turnActions: readonly TurnAction<R>[];
  readonly markers: readonly MarkerKind<R>[];
  readonly report: Report<R>;
  /** The kinds of figure that these tables offer, by id. */
  troops(tables: R["tables"]): Readonly<Record<string, Troop<R>>>;
  freshCondition(troop: Troop<R>, tables: R["tables"]): R["condition"];
  /** What the rules need of a set-up and its schemas cannot say, such as the number of sides. */
  flaws(battle: Battle<R>): Iterable<Refusal>;
  /** Starts the first round. */
  begin(play: Play<R>): Procedure | undefined;
  /** Runs once after every move, action and change by hand, for what follows from the whole of it. */
  settle(play: Play<R>): Procedure | undefined;
  due(battle: Battle<R>): Due;
  /** Whether a figure of a side that is due has yet to act. */
  isReady(battle: Battle<R>, figure: Figure<R>): boolean;
}
