import type { Hand } from "../hand/hand.ts";
import { referenceScreen } from "../screens/reference.ts";

/** Makes each `data-rule` button inside an element open the rules reference at that rule. */
export function linkRules(element: HTMLElement, hand: Hand): void {
  element.addEventListener("click", (event) => {
    const rule = (event.target as Element).closest<HTMLElement>("[data-rule]")?.dataset.rule;
    if (rule !== undefined) hand.host.show(referenceScreen(hand, rule));
  });
}
