/** The sides and battles that an imported army can go to. */
import type { Army } from "../../../formats/armies/army.ts";
import { checkCount } from "../../../formats/limits.ts";
import type { Battle, Side } from "../../../rules/battle/battle.ts";
import { piecesIn, withArmy } from "../../../rules/battle/deploy.ts";
import { noRoomFor } from "../../../rules/battle/no-room.ts";
import { MAX_FIGURES } from "../../../rules/commands/command.ts";
import type { Phrase } from "../../../rules/phrase.ts";
import type { Host } from "../../host.ts";
import { randomId } from "../../ids.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { currentBattle, deliver, type Destination, newBattle } from "./destination.ts";

export interface Place extends Destination {
  readonly id: string;
  readonly side: Side;
}

/** The first is the default: an empty side of the battle being set up, or else a new battle. */
export function placesFor(host: Host, { ruleset }: Army, title: string): Place[] {
  const current = currentBattle(host);
  const destinations = [
    ...(current?.ruleset === ruleset && current.battle.stage !== "over" ? [current] : []),
    newBattle(host, ruleset, title),
  ];
  const isEmpty = ({ battle, side }: Place): boolean =>
    battle.stage === "setUp" && battle.squads.every((squad) => squad.side !== side.id);
  return destinations
    .flatMap((destination) =>
      destination.battle.sides.map((side) => ({
        ...destination,
        side,
        id: `${destination.isNew ? "new" : "current"} ${side.id}`,
      })),
    )
    .sort((a, b) => Number(isEmpty(b)) - Number(isEmpty(a)));
}

/** The side of a squad unless the GM picks another. One sheet may hold the squads of both sides. */
export function usualSide({ squads }: Army, index: number, { isNew, side, battle }: Place): Side {
  const isOtherCamp = isNew && squads[index]?.camp !== squads[0]?.camp;
  return (isOtherCamp ? battle.sides.find((each) => each !== side) : undefined) ?? side;
}

type SideOf = (index: number) => Side;

/** Puts each squad on the table for the side that `sideOf` returns for its place in the list. */
export function deploy(host: Host, army: Army, place: Place, sideOf: SideOf): Outcome {
  checkCount(place.battle.figures.length + piecesIn(army), "figures");
  const { squads, figures } = deployed(army, place, sideOf);
  return deliver(host, place, { squads, figures });
}

/** A note for each squad that would not fit. An army beyond the limit has none, since it is refused. */
export function noRoomAt(army: Army, place: Place, sideOf: SideOf): Phrase[] {
  if (place.battle.figures.length + piecesIn(army) > MAX_FIGURES) return [];
  const battle = deployed(army, place, sideOf);
  return noRoomFor(battle, battle.squads.slice(place.battle.squads.length));
}

function deployed(army: Army, place: Place, sideOf: SideOf): Battle {
  return place.battle.sides.reduce((battle, side) => {
    const squads = army.squads.filter(
      ({ members }, index) => members.some(({ troop }) => troop) && sideOf(index) === side,
    );
    return withArmy(battle, { ...army, squads }, side, randomId("squad"));
  }, place.battle);
}
