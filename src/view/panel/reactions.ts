import { type FigureId, isOnTable } from "../../rules/battle/figure.ts";
import { findFigure, membersOf } from "../../rules/battle/forces.ts";
import { mended } from "../../rules/battle/set-up-faults.ts";
import { answerTo } from "../../rules/commands/command.ts";
import type { Die } from "../../rules/dice/die.ts";
import { handOver } from "../computer/controls.ts";
import { giveHint } from "../computer/hint.ts";
import { sealBid } from "../hand/bids.ts";
import type { Hand } from "../hand/hand.ts";
import { rationedCommand } from "../hand/rationing.ts";
import { toggleTape } from "../hand/tape.ts";
import { fieldOf } from "../html/form.ts";
import type { Reaction } from "../html/live.ts";
import { pictureScreen } from "../screens/picture.ts";
import { summaryScreen } from "../screens/summary.ts";
import { type Preference, togglePreference } from "../stores/preferences.ts";
import { pressButton } from "./buttons.ts";
import { stillIdle } from "./tracker.ts";

/** What the panel's controls do. */
export function panelReactions(hand: Hand): Record<string, Reaction> {
  const { host } = hand;
  const answer = (step: string | undefined, text: string): Promise<boolean> =>
    hand.send(answerTo({ step: Number(step) }, text));

  /** What is done by hand to the first of a group is done to all of it. */
  const chosen = (figure: FigureId): { figure: FigureId; others?: FigureId[] } => {
    const others = hand.figures.map(({ id }) => id).filter((id) => id !== figure);
    return others.length > 0 ? { figure, others } : { figure };
  };
  return {
    begin: () => hand.send({ type: "begin" }),
    mend: () => hand.edit(mended),
    giveOrders: () => hand.rationing && hand.send(rationedCommand(hand.rationing)),
    // Until the referee has answered, the button is still that of the move that is ending.
    takeTurn: ({ id = "", option }) =>
      hand.isSending || hand.send({ type: "act", action: id, figures: [], ...(option && { option }) }),
    summary: () => host.seat && host.show(summaryScreen(host, host.seat.journal)),
    button: ({ id = "" }) => pressButton(hand, id),
    handOver: (data) => handOver(hand, data),
    undo: () => hand.undo(),
    rewind: () => hand.send({ type: "rewind" }),
    prefer: ({ id }) => togglePreference(hand, id as Preference),
    outlook: () => hand.flip("showsOutlook"),
    spread: () => hand.flip("spreadsFire"),
    hint: () => giveHint(hand),
    tape: () => toggleTape(hand),
    freeMoves: () => hand.allowFreeMoves(!hand.freeMoves),

    answer: ({ step, id = "" }) => answer(step, id),
    bid: async ({ step, bid }) => answer(step, await sealBid(host, Number(bid))),
    typeDice: ({ step }, form) => answer(step, form.querySelector("input")?.value ?? ""),

    gait: ({ id }) => hand.chooseGait(id),
    take({ id, option }) {
      const action = host.seat?.journal.ruleset.figureActions.find((each) => each.id === id);
      return action && hand.take({ action, option });
    },
    target: ({ id = "" }) => hand.clickOn(id),
    cancel: () => hand.cancel(),
    mark: ({ figure = "", id = "", on }) =>
      hand.send({ type: "mark", ...chosen(figure), marker: id, on: on !== "true" }),
    picture: ({ figure = "" }) =>
      host.show(
        pictureScreen(hand, (art) => hand.send({ type: "set", ...chosen(figure), changes: { art } })),
      ),
    freeRoll: (_, form) =>
      hand.send({
        type: "roll",
        die: fieldOf(form, "die").value as Die["id"],
        count: Number(fieldOf(form, "count").value),
      }),
    async note(_, form) {
      const field = fieldOf(form, "text");
      if (await hand.send({ type: "note", text: field.value })) field.value = "";
    },
    count: ({ figure = "", id = "", value }) =>
      hand.send({ type: "mark", figure, marker: id, value: Number(value) }),
    hide: ({ figure = "", hidden }) =>
      hand.send({ type: "set", ...chosen(figure), changes: { hidden: hidden !== "true" } }),
    remove: ({ figure = "" }) =>
      hand.send({ type: "set", ...chosen(figure), changes: { presence: "casualty" } }),

    selectFigure({ id = "" }, _, event) {
      const figure = hand.battle && findFigure(hand.battle, id);
      if (event instanceof MouseEvent && event.shiftKey) hand.toggle(id);
      else hand.select([id]);
      if (figure) host.lookAt(figure.at);
    },
    selectIdle: () => hand.select(stillIdle(hand)),
    /** Those that have yet to act, or all if none has. */
    selectSquad({ id = "" }) {
      if (!hand.view) return;
      const { battle, ruleset } = hand.view;
      const members = membersOf(battle, id).filter(isOnTable);
      const ready =
        battle.stage === "playing" ? members.filter((figure) => ruleset.isReady(battle, figure)) : [];
      hand.select((ready.length > 0 ? ready : members).map((figure) => figure.id));
      if (members[0]) host.lookAt(members[0].at);
    },
  };
}
