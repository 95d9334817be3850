/** What a scenario's events do. One that names something that has since been deleted does nothing. */
import type { Play } from "../commands/play.ts";
import type { Procedure } from "../dice/procedure.ts";
import { giveAim } from "../victory/new-aims.ts";
import { finish } from "../victory/victory.ts";
import { admitWaiting, callReserves } from "./reserves.ts";
import type { EventEffect } from "./scenario-event.ts";
import { changeTerrain } from "./terrain-change.ts";
import { changeWeather } from "./weather.ts";

export function* takeEffect(play: Play, effect: EventEffect): Procedure {
  const { battle } = play;
  const side = "side" in effect ? battle.sides.find(({ id }) => id === effect.side) : undefined;
  const audience = side && { secret: true as const, seenBy: [side.id] };
  switch (effect.kind) {
    case "arrive":
      yield* callReserves(play, effect.squad, effect.edge);
      return;
    case "message":
      if ((side || effect.side === null) && effect.text.trim() !== "")
        play.tell("message", { values: { text: effect.text }, ...audience });
      return;
    case "aim":
      if (side) giveAim(play, side, effect);
      return;
    case "conditions":
      changeWeather(play, effect.conditions);
      return;
    case "terrain":
      if (changeTerrain(play, effect)) yield* admitWaiting(play);
      return;
    case "end": {
      const winner = battle.sides.find(({ id }) => id === effect.winner);
      if (winner || effect.winner === null) finish(play, "event", winner);
    }
  }
}
