/** Squads that wait off the table until an event, or the GM, calls them to an edge. */
import type { Squad } from "../battle/battle.ts";
import { squadIn } from "../battle/figure-index.ts";
import { type Figure, isOnTable, type SquadId } from "../battle/figure.ts";
import { joinedTo, squadOf } from "../battle/forces.ts";
import { isHiddenFrom } from "../battle/knowledge.ts";
import type { Play } from "../commands/play.ts";
import type { Procedure } from "../dice/procedure.ts";
import { choose } from "../dice/question.ts";
import { FACING_FROM } from "../geometry/formation.ts";
import type { Edge } from "../geometry/terrain.ts";
import type { Told } from "../journal/events.ts";
import { phrase } from "../phrase.ts";
import { Arrival, inReserve, type Newcomer, type Spot } from "./arrival.ts";

/** Takes off the table every squad that an event is to bring on. A mount or a crew goes with the base that it shares. */
export function holdReserves(play: Play): void {
  const { battle } = play;
  const bearers = battle.events
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => (effect.kind === "arrive" ? squadIn(battle.figures, effect.squad) : []))
    .filter(isOnTable);
  for (const bearer of bearers)
    for (const { id } of [bearer, ...joinedTo(battle, bearer)]) play.setFigure(id, { presence: "reserve" });
}

/** Brings on those of a squad who are in reserve. Any that waited at another edge now come by this one. */
export function* callReserves(play: Play, id: SquadId, edge: Edge): Procedure {
  const squad = play.battle.squads.find((each) => each.id === id);
  if (!squad) return;
  play.setItem("squads", { ...squad, arrivesBy: edge });
  const hasAnyCome = yield* bringOn(play, id, edge);
  if (hasAnyCome || squad.arrivesBy !== edge) tellOfWaiting(play, id, edge);
}

/** Those who found no room try again. */
export function* admitWaiting(play: Play): Procedure {
  for (const { id, arrivesBy } of play.battle.squads) if (arrivesBy) yield* callReserves(play, id, arrivesBy);
}

/** Returns true if anybody came on. */
function* bringOn(play: Play, id: SquadId, edge: Edge): Procedure<boolean> {
  const { battle, ruleset } = play;
  const arrival = ruleset && new Arrival(ruleset, battle, id, edge);
  const spot = arrival && (yield* chooseSpot(play, id, edge, arrival.spots()));
  // The choice gave away no hidden enemy, but nobody may be set down on one.
  const newcomers = spot
    ? arrival.places(
        spot.along,
        battle.sides.map((side) => side.id),
      )
    : [];
  for (const newcomer of newcomers) setDown(play, newcomer, edge);
  if (inReserve(play.battle, id).length === 0) play.setItem("squads", notWaiting(squadOf(play.battle, id)));
  if (newcomers.length === 0) return false;
  const figures = newcomers.map((each) => play.figure(each.id));
  play.tell("reservesArrive", { values: valuesOf(id, edge), ...audienceOf(figures) });
  return true;
}

function* chooseSpot({ battle }: Play, id: SquadId, edge: Edge, spots: Spot[]): Procedure<Spot | undefined> {
  const [middle] = spots;
  const waiting = inReserve(battle, id);
  // A question about a hidden figure is kept from its enemies.
  const asked = waiting.find((figure) => isHiddenFrom(battle, [], figure)) ?? waiting[0];
  if (!middle || !asked) return undefined;
  const idOf = ({ along }: Spot): string => String(Math.round(along * 100) / 100);
  const end = phrase(edge === "north" || edge === "south" ? "edge.west" : "edge.north");
  const answer = yield* choose({
    prompt: phrase("question.arrival", valuesOf(id, edge)),
    figure: asked.id,
    options: spots
      .toSorted((a, b) => a.along - b.along)
      .map((spot) => ({
        id: idOf(spot),
        label: phrase("question.spot", { along: Math.round(spot.along), end }),
        at: spot.at,
      })),
    suggested: idOf(middle),
  });
  return spots.find((spot) => idOf(spot) === answer);
}

function setDown(play: Play, { id, at, load }: Newcomer, edge: Edge): void {
  const { figures, things } = play.battle;
  const facing = FACING_FROM[edge];
  for (const other of figures)
    if (other.joinedTo === id && other.presence === "reserve")
      play.setFigure(other.id, { presence: "joined", at, facing });
  play.setFigure(id, { presence: "table", at, facing });
  for (const thing of things)
    if (thing.id === load?.id) play.setItem("things", { ...thing, at: load.at, facing });
}

/** Only their own side is told, since the number may include hidden figures. */
function tellOfWaiting(play: Play, id: SquadId, edge: Edge): void {
  const { length: count } = inReserve(play.battle, id);
  const seenBy = [squadOf(play.battle, id).side];
  if (count > 0)
    play.tell("reservesWait", { values: { ...valuesOf(id, edge), count }, secret: true, seenBy });
}

function notWaiting({ arrivesBy: _edge, ...squad }: Squad): Squad {
  return squad;
}

function valuesOf(squad: SquadId, edge: Edge): NonNullable<Told["values"]> {
  return { squad: { squad }, edge: phrase(`edge.${edge}`) };
}

/** A note about several figures is for those who can see any of them. */
function audienceOf(figures: readonly Figure[]): Pick<Told, "secret" | "seenBy"> {
  if (figures.some(({ hidden, seenBy }) => !hidden && seenBy === null)) return {};
  const sides = figures.flatMap(({ side, hidden, seenBy }) => [side, ...(hidden ? [] : (seenBy ?? []))]);
  return { secret: true, seenBy: [...new Set(sides)] };
}
