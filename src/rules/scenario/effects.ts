/** What a scenario's events do. One that names something that has since been deleted does nothing. */
import { inFrom } from "../battle/deploy.ts";
import { squadIn } from "../battle/figure-index.ts";
import { isOnTable, type SquadId } from "../battle/figure.ts";
import { areEnemies, membersOf } from "../battle/forces.ts";
import type { Item } from "../battle/lists.ts";
import type { Play } from "../commands/play.ts";
import type { Procedure } from "../dice/procedure.ts";
import { ARMS_REACH } from "../geometry/elevation.ts";
import { Crowd, FACING_FROM, formation, freeGroundNear } from "../geometry/formation.ts";
import { areaSchema, type Edge, wallSchema } from "../geometry/terrain.ts";
import { phrase } from "../phrase.ts";
import { MAX_AIMS } from "../victory/aims.ts";
import { finish } from "../victory/victory.ts";
import type { EventEffect } from "./scenario-event.ts";

export function* takeEffect(play: Play, effect: EventEffect): Procedure {
  const { battle } = play;
  const side = "side" in effect ? battle.sides.find(({ id }) => id === effect.side) : undefined;
  const audience = side && { secret: true as const, seenBy: [side.id] };
  switch (effect.kind) {
    case "arrive": {
      arrive(play, effect.squad, effect.edge);
      return;
    }
    case "message":
      if (side || effect.side === null) play.tell("message", { values: { text: effect.text }, ...audience });
      return;
    case "aim":
      if (!side) return;
      play.setItem("sides", {
        ...side,
        aims: [...(effect.replaces ? [] : side.aims), effect.aim].slice(-MAX_AIMS),
      });
      {
        play.tell("aimsChange", {
          values: { side: { side: side.id } },
          ...(battle.settings.privateAims && audience),
        });
        return;
      }
    case "conditions":
      play.setBattle({ conditions: effect.conditions });
      {
        play.tell("conditionsChange", {
          values: { name: effect.conditions.name || "@conditions.clear" },
        });
        return;
      }
    case "terrain": {
      changeTerrain(play, effect);
      return;
    }
    case "end": {
      finish(
        play,
        "event",
        battle.sides.find(({ id }) => id === effect.winner),
      );
      return;
    }
  }
}

/** Takes off the table every squad that an event is to bring on. */
export function holdReserves(play: Play): void {
  for (const effect of play.battle.events.flatMap(({ effects }) => effects))
    for (const { id } of effect.kind === "arrive" ? membersOf(play.battle, effect.squad) : [])
      play.setFigure(id, { presence: "reserve" });
}

/** In ranks at the middle of an edge, each on the nearest free ground that touches no enemy. */
function arrive(play: Play, squad: SquadId, edge: Edge): void {
  const { table, figures } = play.battle;
  const waiting = squadIn(figures, squad).filter(({ presence }) => presence === "reserve");
  const bearers = waiting.filter(({ joinedTo }) => joinedTo === null);
  const [first] = bearers;
  if (!first) return;
  const facing = FACING_FROM[edge];
  const middle = inFrom(
    edge,
    { left: 0, top: 0, right: table.width, bottom: table.height },
    (facing % 180 === 0 ? table.width : table.height) / 2,
    2 * first.base,
  );
  const places = formation(
    { at: middle, facing, abreast: Math.ceil(bearers.length / 2) },
    bearers.map(({ base }) => base),
  );
  const crowd = new Crowd(
    figures
      .filter(isOnTable)
      .map((other) =>
        areEnemies(play.battle, first, other) ? { ...other, base: other.base + 4 * ARMS_REACH } : other,
      ),
  );
  for (const { id, joinedTo } of waiting)
    play.setFigure(id, { presence: joinedTo === null ? "table" : "joined", hidden: false, facing });
  for (const [index, { id, base }] of bearers.entries()) {
    const at = freeGroundNear(table, { id, base, at: places[index] ?? middle }, crowd);
    crowd.add({ id, base, at });
    play.put(id, at);
  }
  play.tell("reservesArrive", { values: { squad: { squad }, edge: phrase(`edge.${edge}`) } });
}

function changeTerrain(play: Play, { piece, becomes }: Extract<EventEffect, { kind: "terrain" }>): void {
  const { table } = play.battle;
  const [ground, kind] = [
    areaSchema.shape.ground.safeParse(becomes).data,
    wallSchema.shape.kind.safeParse(becomes).data,
  ];
  const changed = <P extends Item>(pieces: readonly P[], change: object): P[] =>
    pieces.flatMap((each) =>
      each.id !== piece ? each : becomes === "removed" ? [] : { ...each, ...change },
    );
  play.replaceBattle({
    ...play.battle,
    table: {
      ...table,
      areas: changed(table.areas, ground ? { ground } : {}),
      walls: changed(table.walls, kind ? { kind } : {}),
    },
  });
  play.tell("terrainChanges");
}
