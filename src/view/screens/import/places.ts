/** The sides and battles that an imported army can go to. */
import type { Army } from "../../../formats/armies/army.ts";
import { checkCount } from "../../../formats/limits.ts";
import type { Side } from "../../../rules/battle/battle.ts";
import { piecesIn, withArmy } from "../../../rules/battle/deploy.ts";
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

/** Puts each squad on the table for the side that `sideOf` returns for its place in the list. */
export function deploy(host: Host, army: Army, place: Place, sideOf: (index: number) => Side): Outcome {
  checkCount(place.battle.figures.length + piecesIn(army), "figures");
  const { squads, figures } = place.battle.sides.reduce(
    (battle, side) =>
      withArmy(
        battle,
        {
          ...army,
          squads: army.squads.filter(({ members }, index) => members.length > 0 && sideOf(index) === side),
        },
        side,
        randomId("squad"),
      ),
    place.battle,
  );
  return deliver(host, place, { squads, figures });
}
