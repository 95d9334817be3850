/** Copies of a battle and a figure. Fields are listed, not spread, so that all copies share one hidden class and reads stay fast. */
import type { Battle } from "./battle.ts";
import type { Figure } from "./figure.ts";
import type { RulesetTypes } from "../ruleset/types.ts";

export function battleWith<R extends RulesetTypes>(battle: Battle<R>, changes: object): Battle<R> {
  const copy: Required<Battle<R>> = {
    ruleset: battle.ruleset,
    name: battle.name,
    description: battle.description,
    meeting: battle.meeting,
    stage: battle.stage,
    round: battle.round,
    settings: battle.settings,
    tables: battle.tables,
    table: battle.table,
    picture: battle.picture,
    places: battle.places,
    things: battle.things,
    events: battle.events,
    conditions: battle.conditions,
    sides: battle.sides,
    squads: battle.squads,
    figures: battle.figures,
    turn: battle.turn,
    pending: battle.pending,
    result: battle.result,
  };
  return Object.assign(copy, changes);
}

export function figureWith<R extends RulesetTypes>(figure: Figure<R>, changes: object): Figure<R> {
  const copy: Required<Figure<R>> = {
    id: figure.id,
    name: figure.name,
    number: figure.number,
    kind: figure.kind,
    art: figure.art,
    squad: figure.squad,
    side: figure.side,
    at: figure.at,
    base: figure.base,
    ownBase: figure.ownBase,
    facing: figure.facing,
    presence: figure.presence,
    joinedTo: figure.joinedTo,
    hidden: figure.hidden,
    seenBy: figure.seenBy,
    tags: figure.tags,
    rules: figure.rules,
    points: figure.points,
    profile: figure.profile,
    condition: figure.condition,
  };
  return Object.assign(copy, changes);
}
