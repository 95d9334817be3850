import { sideAnswering } from "../../opponent/computer-squads.ts";
import { figureOf, sideOf } from "../../rules/battle/forces.ts";
import { mayAnswer } from "../../rules/commands/sender.ts";
import { revelation } from "../hand/bids.ts";
import type { Host, Seat } from "../host.ts";
import { isSeen } from "../battle-view.ts";
import { namesOf } from "../language/words.ts";

/** The question that the battle waits for, with its answers if it is this user's to give. */
export function presentQuestion(host: Host, seat: Seat): object | undefined {
  const { words } = host;
  const { battle } = seat.journal;
  if (!battle.pending) return undefined;
  const { question, step } = battle.pending;
  const cast = namesOf(battle);
  const figure = question.figure === undefined ? undefined : figureOf(battle, question.figure);
  const sideId = figure?.side ?? question.side;
  const side = sideId === undefined ? undefined : sideOf(battle, sideId);
  const asking = {
    step,
    prompt: words.say(question.prompt, cast),
    who: [side && words.name(side.name), figure && words.name(figure)].filter(Boolean).join(" · "),
    colour: side?.colour,
  };
  // Even what a hidden figure is asked could say where it is.
  if (figure && !isSeen(host, seat, figure) && !mayAnswer(battle, seat.sender, question))
    return { step, waiting: true };
  if (!mayAnswer(battle, seat.sender, question) || revelation(host, seat) || sideAnswering(battle, question))
    return { ...asking, waiting: true };

  switch (question.kind) {
    case "choice":
      return {
        ...asking,
        options: question.options.map(({ id, label, figures, odds = [] }) => ({
          odds: odds
            .map(({ of, chance }) => `${words.text(`chance.${of}`)} ${words.percent(chance)}`)
            .join(" · "),
          id,
          label: words.say(label, cast),
          figures: figures && JSON.stringify(figures),
          suggested: id === question.suggested,
        })),
      };
    case "dice":
      return { ...asking, dice: true };
    case "seal":
      return {
        ...asking,
        bids: Array.from({ length: question.most - question.least + 1 }, (_, more) => question.least + more),
      };
    case "reveal":
      return { ...asking, unrevealed: true };
  }
}
