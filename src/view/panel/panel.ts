import { presentRecap } from "../explain/recap.ts";
import type { Hand } from "../hand/hand.ts";
import { pointOutFigures } from "../hand/point-out.ts";
import { Live, partOf } from "../html/live.ts";
import { render } from "../html/templates.ts";
import { presentButtons } from "./buttons.ts";
import { presentForces } from "./forces.ts";
import { mountMenu } from "./menu.ts";
import { presentQuestion } from "./question.ts";
import { panelReactions } from "./reactions.ts";
import { presentSelection } from "./selection.ts";
import { presentTracker } from "./tracker.ts";

/** The tracker, the pending question, the selected figures and the forces; and the menu, unless the host has it elsewhere. */
export function mountPanel(element: HTMLElement, hand: Hand, { menu } = { menu: true }): () => void {
  const unmountMenu = menu ? mountMenu(partOf(element), hand) : undefined;
  const live = new Live(
    partOf(element),
    () => render(hand.host.words, "panel/panel", presentPanel(hand)),
    panelReactions(hand),
  );

  pointOutFigures(live.element, hand);

  // Enter belongs to the control that the focus has gone to.
  const putCursorAway = (): void => hand.cursor.putAway();
  element.ownerDocument.addEventListener("focusin", putCursorAway);

  const find = (selector: string): HTMLElement | null => live.element.querySelector(selector);
  const stop = hand.watch((change) => {
    if (change === "pointer") return;
    const [asked, armed, focused] = [find(".sc-question"), find(".sc-armed"), find(":focus-visible")];
    const heading = find(".sc-tracker h2")?.textContent;
    live.refresh();
    // A panel left scrolled down would hide whose move it now is, and the button that ends it.
    if (heading !== find(".sc-tracker h2")?.textContent)
      find(".sc-tracker")?.scrollIntoView({ block: "nearest" });
    const question = find(".sc-question");
    if (question !== asked) question?.scrollIntoView({ block: "nearest" });
    if (find(".sc-armed") !== armed) find(".sc-armed")?.scrollIntoView({ block: "nearest" });
    if (focused?.isConnected === false) takeFocus(live.element);
    // The host may first have to bring the panel into view.
    if (change === "panel") queueMicrotask(() => takeFocus(live.element));
  });
  return () => {
    stop();
    element.ownerDocument.removeEventListener("focusin", putCursorAway);
    unmountMenu?.();
    live.dispose();
    element.replaceChildren();
  };
}

/** The focus goes to the most pressing part and not to a button, so that a key held down presses nothing. */
function takeFocus(panel: HTMLElement): void {
  const [part] = [".sc-question", ".sc-armed", ".sc-selection", ".sc-tracker"].flatMap(
    (selector) => panel.querySelector<HTMLElement>(selector) ?? [],
  );
  part?.setAttribute("tabindex", "-1");
  part?.focus();
}

/** Offered while several that can shoot are selected. */
function presentVolley({ view, figures, spreadsFire }: Hand): object | undefined {
  const shot = view?.game.tactics?.shot;
  return view && figures.filter((figure) => shot?.suits(view.battle, figure)).length > 1
    ? { spreads: spreadsFire }
    : undefined;
}

export function presentPanel(hand: Hand): object {
  const { seat, isGm } = hand.host;
  if (!seat) return { isGm };
  return {
    tracker: presentTracker(hand, seat),
    buttons: presentButtons(hand, seat),
    question: presentQuestion(hand.host, seat),
    selection: presentSelection(hand, seat),
    volley: presentVolley(hand),
    recap: presentRecap(hand),
    forces: presentForces(hand, seat),
  };
}
