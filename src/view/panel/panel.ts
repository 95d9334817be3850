import type { Hand } from "../hand.ts";
import { Live } from "../live.ts";
import { mountMenu } from "../menu.ts";
import { render } from "../templates.ts";
import { presentErrands } from "./errands.ts";
import { presentForces } from "./forces.ts";
import { presentQuestion } from "./question.ts";
import { panelReactions } from "./reactions.ts";
import { presentSelection } from "./selection.ts";
import { presentTracker } from "./tracker.ts";

/** The tracker, the pending question, the selected figures and the forces; and the menu, unless the host has it elsewhere. */
export function mountPanel(element: HTMLElement, hand: Hand, { menu } = { menu: true }): () => void {
  const part = (): HTMLElement => element.appendChild(element.ownerDocument.createElement("div"));
  const unmountMenu = menu ? mountMenu(part(), hand) : undefined;
  const live = new Live(
    part(),
    () => render(hand.host.words, "panel/panel", presentPanel(hand)),
    panelReactions(hand),
  );

  const pointOut = ({ target }: Event): void => {
    const figures = (target as Element).closest<HTMLElement>("[data-figures]")?.dataset.figures;
    if (figures !== undefined || hand.pointedOut.length > 0)
      hand.pointOut(JSON.parse(figures ?? "[]") as string[]);
  };
  for (const type of ["pointerover", "pointerleave", "focusin"]) live.listen(type, pointOut);

  const stop = hand.watch((stir) => {
    if (stir !== "pointer") live.refresh();
  });
  return () => {
    stop();
    unmountMenu?.();
    live.dispose();
    element.replaceChildren();
  };
}

function presentPanel(hand: Hand): object {
  const { seat, isGm } = hand.host;
  if (!seat) return { isGm };
  return {
    tracker: presentTracker(hand, seat),
    errands: presentErrands(hand, seat),
    question: presentQuestion(hand.host, seat),
    selection: presentSelection(hand, seat),
    forces: presentForces(hand, seat),
  };
}
