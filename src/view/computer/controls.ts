/** The panel's controls for the computer. */
import { tacticsFor } from "../../games/index.ts";
import { isComputersTurn } from "../../opponent/computer-squads.ts";
import type { Squad } from "../../rules/battle/battle.ts";
import { phrase } from "../../rules/phrase.ts";
import type { Hand } from "../hand/hand.ts";
import type { Seat } from "../host.ts";
import type { Words } from "../language/words.ts";
import type { PanelButton } from "../panel/buttons.ts";
import { hurry, isHeldBack, isHurried } from "./driver.ts";

/** The switch that hands squads to the computer and takes them back, for a user who commands them all. */
export function presentHandOver(
  words: Words,
  { journal, sender }: Seat,
  squads: readonly Squad[],
  name: string,
): object | undefined {
  const on = squads.every(({ computer }) => computer);
  const isOwn = sender.gm || squads.every(({ id }) => sender.squads.includes(id));
  if (!isOwn || journal.battle.stage === "over" || (!on && !tacticsFor(journal.ruleset))) return undefined;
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
  if (!isComputersTurn(journal.ruleset, journal.battle)) return [];
  if (!isHeldBack(journal)) {
    const mayHurry = hand.host.isReferee && !isHurried(seat);
    return mayHurry ? [{ id: "hurry", label: phrase("computer.hurry"), run: () => hurry(seat) }] : [];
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
