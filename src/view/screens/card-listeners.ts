import type { Session } from "../session/session.ts";
import { referenceScreen } from "./reference.tsx";

type Listeners = Record<"onClick" | "onPointerOver" | "onFocusIn" | "onPointerLeave", (event: Event) => void>;

/**
 * For an element that holds cards, which are plain HTML: a rule's number opens the reference, and a card under the
 * pointer marks its figures on the table.
 */
export function cardListeners(session: Session): Listeners {
  const nearest = ({ target }: Event, selector: string): HTMLElement | null =>
    (target as Element).closest(selector);
  const highlight = (event: Event): void => {
    const ids = nearest(event, "[data-figures]")?.dataset.figures?.split(" ") ?? [];
    session.hover.highlight(ids.map(decodeURIComponent));
  };
  return {
    onClick(event) {
      const rule = nearest(event, "[data-rule]")?.dataset.rule;
      if (rule !== undefined) session.show(referenceScreen(rule));
    },
    onPointerOver: highlight,
    onFocusIn: highlight,
    onPointerLeave: () => session.hover.highlight([]),
  };
}
