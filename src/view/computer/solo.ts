/** Starts a game against the computer. */
import { z } from "zod";
import { deployment } from "../../opponent/deployment.ts";
import { type Battle, type Level, LEVELS, type Side } from "../../rules/battle/battle.ts";
import type { SideId } from "../../rules/battle/figure.ts";
import { explain } from "../../rules/commands/refusal.ts";
import { Field } from "../form/field.ts";
import type { Session } from "../session/session.ts";
import { type Host, type Seat, wasNotStored } from "../host.ts";
import { withFreeName } from "../stores/kept-battles.ts";
import { remembered } from "../stores/preferences.ts";

export function soloSides({ games }: Host, { ruleset, sides }: Battle): readonly Side[] {
  return games.find(ruleset)?.tactics ? sides : [];
}

/** The level that this user last chose. A newcomer's first opponent is the easy one. */
export function chosenLevel(host: Host): Level {
  return LEVELS.find((level) => level === remembered(host, "level")) ?? "easy";
}

export function levelField(host: Host): Field<Level> {
  const write = async (change: (level: Level) => Level): Promise<undefined> => {
    await host.clientStore.set("level", change(chosenLevel(host)));
  };
  return new Field(z.enum(LEVELS), chosenLevel(host), write, "level");
}

/** Opens a battle with every other side already the computer's, so that none of their secrets is ever shown. */
export async function openSolo(
  session: Session,
  battle: Battle,
  side: SideId,
  deploys = false,
): Promise<void> {
  const level = chosenLevel(session.host);
  const seat = await session.host.open({
    ...withFreeName(session.host, battle),
    squads: battle.squads.map((squad) => ({ ...squad, computer: squad.side !== side, level })),
  });
  const places = deploys ? deployment(session.host.games.get(battle.ruleset), seat.journal.battle) : [];
  const refusal = places.length > 0 ? await seat.send({ type: "place", places }) : undefined;
  if (refusal && wasNotStored(refusal)) session.notices.show(explain(refusal));
  else await begin(session, seat);
}

/** The same for a battle that is already on the table. */
export async function beginSolo(session: Session, seat: Seat, side: SideId): Promise<void> {
  const squads = seat.journal.battle.squads.filter((squad) => squad.side !== side).map(({ id }) => id);
  const refusal = await seat.send({
    type: "assign",
    squads,
    computer: true,
    level: chosenLevel(session.host),
  });
  if (refusal) session.notices.show(explain(refusal));
  else await begin(session, seat);
}

async function begin(session: Session, seat: Seat): Promise<void> {
  const refusal = await seat.send({ type: "begin" });
  if (refusal) session.notices.show(explain(refusal));
}
