import type { Figure } from "../../rules/battle/figure.ts";
import type { Session } from "../session/session.ts";

/** Moves a box at the foot of the table to the other corner, if it covers fewer of these figures there. */
export function keepClear(box: HTMLElement, figures: readonly Figure[], session: Session): void {
  const toTable = session.toTable.peek();
  if (!toTable) return;
  const covered = (): number => {
    const { left, top, right, bottom } = box.getBoundingClientRect();
    const [from, to] = [toTable({ x: left, y: top }), toTable({ x: right, y: bottom })];
    return figures.filter(
      ({ at: { x, y }, base }) =>
        x + base > from.x && x - base < to.x && y + base > from.y && y - base < to.y,
    ).length;
  };
  const here = covered();
  if (here === 0) return;
  box.classList.toggle("sc-other-corner");
  if (covered() >= here) box.classList.toggle("sc-other-corner");
}
