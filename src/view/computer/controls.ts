/** The panel's controls for the computer. */
import { isComputersTurn } from "../../opponent/computer-squads.ts";
import { deployment } from "../../opponent/deployment.ts";
import { hasOpponent } from "../../opponent/game.ts";
import type { Squad } from "../../rules/battle/battle.ts";
import { phrase } from "../../rules/phrase.ts";
import type { Hand } from "../hand/hand.ts";
import type { Host, Seat } from "../host.ts";
import type { PanelButton } from "../panel/buttons.ts";
import { hurry, isHeldBack, isHurried, lastReason } from "./driver.ts";

/** The switch that hands squads to the computer and takes them back, for a user who commands them all. */
export function presentHandOver(
  { games, words }: Host,
  { journal, sender }: Seat,
  squads: readonly Squad[],
  name: string,
): object | undefined {
  const on = squads.every(({ computer }) => computer);
  const isOwn = sender.gm || squads.every(({ id }) => sender.squads.includes(id));
  if (!isOwn || journal.battle.stage === "over" || (!on && !hasOpponent(games.get(journal.ruleset.id))))
    return undefined;
  return {
    on,
    squads: JSON.stringify(squads.map(({ id }) => id)),
    label: words.text(on ? "computer.takeSquad" : "computer.handSquad", { name }),
  };
}

export function handOver(hand: Hand, { squads = "[]", on }: DOMStringMap): Promise<boolean> {
  return hand.send({ type: "assign", squads: JSON.parse(squads) as string[], computer: on !== "true" });
}

export function computerButtons(hand: Hand, seat: Seat): PanelButton[] {
  const { journal, sender } = seat;
  if (journal.battle.stage === "setUp") {
    const places = sender.gm ? deployment(hand.host.games.get(journal.ruleset.id), journal.battle) : [];
    return places.length > 0
      ? [{ id: "deploy", label: phrase("computer.deploy"), run: () => hand.send({ type: "place", places }) }]
      : [];
  }
  if (!isComputersTurn(journal.ruleset, journal.battle)) return [];
  const about = lastReason(hand, seat);
  if (!isHeldBack(journal)) {
    const mayHurry = hand.host.isReferee && !hand.host.isPaused && !isHurried(seat);
    return mayHurry
      ? [{ id: "hurry", ...(about && { about }), label: phrase("computer.hurry"), run: () => hurry(seat) }]
      : [];
  }
  const squads = journal.battle.squads
    .filter(({ id, computer }) => computer && (sender.gm || sender.squads.includes(id)))
    .map(({ id }) => id);
  const resume = {
    id: "resume",
    about: phrase("computer.paused"),
    label: phrase("computer.resume"),
    main: true,
    run: () => hand.send({ type: "assign", squads, computer: true }),
  };
  return squads.length > 0 ? [resume] : [];
}
