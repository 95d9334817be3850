import { deepEqual } from "fast-equals";
import type { Battle, Squad } from "../battle/battle.ts";
import type { Figure, FigureId, SquadId } from "../battle/figure.ts";
import { joinedTo, squadOf } from "../battle/forces.ts";
import { type Item, listOf, LISTS, splicesBetween } from "../battle/lists.ts";
import type { Point } from "../geometry/point.ts";
import { Draft } from "../journal/draft.ts";
import type { BattleEvent, Change, Fields, Told } from "../journal/events.ts";
import type { Ruleset } from "../ruleset/ruleset.ts";
import type { RulesetTypes } from "../ruleset/types.ts";

/**
 * A command being carried out. It collects events, and `battle` is always the state after those so far.
 * A `Figure` read earlier is stale after a change: read it again with `figure`.
 */
export class Play<R extends RulesetTypes = RulesetTypes> {
  readonly events: BattleEvent[] = [];
  readonly #draft: Draft<R>;
  #movesTakenUpTo = 0;

  constructor(
    battle: Battle<R>,
    /** Not needed for a trial run that ends neither a round nor the battle. */
    readonly ruleset?: Ruleset,
  ) {
    this.#draft = new Draft(battle);
  }

  get battle(): Battle<R> {
    return this.#draft.battle;
  }

  figure(id: FigureId): Figure<R> {
    return this.#draft.figure(id);
  }

  /** The figures that this command has changed so far, or all of them if it has changed a list or a field of the battle. */
  changedFigures(): readonly Figure<R>[] {
    const ids = new Set<FigureId>();
    for (const event of this.events) {
      if (event.type !== "change") continue;
      if (event.of === "list" || event.of === "battle") return this.battle.figures;
      if (event.of === "figure" || event.of === "condition") ids.add(event.id);
    }
    return [...ids].map((id) => this.figure(id));
  }

  /** The notes with a path that have been told since the last call. */
  takeNewMoves(): Told[] {
    const fresh = this.events.slice(this.#movesTakenUpTo);
    this.#movesTakenUpTo = this.events.length;
    return fresh.filter((event): event is Told => event.type === "told" && event.path !== undefined);
  }

  tell(note: string, details?: Omit<Told, "type" | "note">): void {
    // An event must be the same after it has been stored, and JSON has no undefined.
    const told: Told & Record<string, unknown> = { type: "told", note };
    for (const [field, value] of Object.entries<unknown>(details ?? {}))
      if (value !== undefined) told[field] = value;
    this.events.push(told);
  }

  setCondition(id: FigureId, condition: Partial<R["condition"]>): void {
    this.change({ of: "condition", id }, this.figure(id).condition, condition);
  }

  setFigure(id: FigureId, fields: Partial<Omit<Figure<R>, "id" | "condition">>): void {
    this.change({ of: "figure", id }, this.figure(id), fields);
  }

  /** Sets a figure down, along with those that share its base. */
  put(id: FigureId, at: Point): void {
    for (const other of joinedTo(this.battle, this.figure(id))) this.setFigure(other.id, { at });
    this.setFigure(id, { at });
  }

  setSquad(id: SquadId, fields: Partial<Omit<Squad, "id">>): void {
    this.change({ of: "squad", id }, squadOf(this.battle, id), fields);
  }

  /** Puts an item in the place of the one with its id. */
  setItem<L extends "things" | "events" | "sides" | "squads" | "walls">(
    list: L,
    item: (Battle & Battle["table"])[L][number],
  ): void {
    const items = listOf(this.battle, list);
    for (const splice of splicesBetween(
      list,
      items,
      items.map((each) => (each.id === item.id ? item : each)),
    ))
      this.record(splice);
  }

  setTurn(fields: Partial<R["turn"]>): void {
    this.change({ of: "turn" }, this.battle.turn, fields);
  }

  setBattle(fields: Partial<Battle<R>>): void {
    this.change({ of: "battle" }, this.battle, fields);
  }

  /** Changes the battle into `wanted`, recording only the items and fields that differ. */
  replaceBattle(wanted: Battle<R>): void {
    const {
      table,
      places: _places,
      things: _things,
      events: _events,
      sides: _sides,
      squads: _squads,
      figures,
      ...fields
    } = wanted;
    const isSameGround = deepEqual(
      { ...this.battle.table, walls: 0, areas: 0 },
      { ...table, walls: 0, areas: 0 },
    );
    this.setBattle(isSameGround ? fields : { ...fields, table });
    for (const list of LISTS) {
      const alike = list === "figures" ? (a: Item, b: Item): boolean => a.id === b.id : undefined;
      for (const splice of splicesBetween(list, listOf(this.battle, list), listOf(wanted, list), alike))
        this.record(splice);
    }
    for (const { id, condition, ...rest } of figures.filter((each) => each !== this.figure(each.id))) {
      this.setFigure(id, rest);
      this.setCondition(id, condition);
    }
  }

  private change(subject: Subject, now: object, wanted: object): void {
    const before: Record<string, unknown> = {};
    const after: Record<string, unknown> = {};
    let differs = false;
    for (const field of Object.keys(wanted)) {
      const value = (wanted as Fields)[field];
      const old = (now as Fields)[field];
      if (value === undefined || deepEqual(old, value)) continue;
      before[field] = old;
      after[field] = value;
      differs = true;
    }
    if (!differs) return;
    const change: Change =
      "id" in subject
        ? { type: "change", of: subject.of, id: subject.id, before, after }
        : { type: "change", of: subject.of, before, after };
    this.record(change);
  }

  private record(change: Change): void {
    this.events.push(change);
    this.#draft.apply(change);
  }
}

type Subject = { of: "battle" | "turn" } | { of: "squad" | "figure" | "condition"; id: string };
