import type { Battle } from "../../../rules/battle/battle.ts";
import type { Figure } from "../../../rules/battle/figure.ts";
import type { Play } from "../../../rules/commands/play.ts";
import type { Condition } from "./condition.ts";
import type { Profile } from "./profile.ts";
import type { Tables } from "./tables.ts";
import type { Turn } from "./turn-state.ts";

export interface Heroic {
  readonly tables: Tables;
  readonly profile: Profile;
  readonly condition: Condition;
  readonly turn: Turn;
}

export type HeroicBattle = Battle<Heroic>;
export type HeroicFigure = Figure<Heroic>;
export type HeroicPlay = Play<Heroic>;
