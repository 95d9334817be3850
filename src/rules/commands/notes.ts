/** Log notes for rules that were waived, and for figures that a command left out. */
import type { FigureId } from "../battle/figure.ts";
import { secrecyOf } from "../battle/knowledge.ts";
import type { Play } from "./play.ts";
import { explain, type Refusal } from "./refusal.ts";

export function tellWaived(play: Play, waived: readonly Refusal[]): void {
  if (waived.length === 0) return;
  if (play.battle.settings.enforcement === "off") play.tell("unchecked");
  else for (const refusal of waived) play.tell("waived", { values: { why: explain(refusal) } });
}

/** Names the figures of a group that could not take part. If that is all of them, returns the first one's refusal. */
export function tellLeftOut(
  play: Play,
  leftOut: ReadonlyMap<FigureId, Refusal>,
  group: number,
): Refusal | undefined {
  if (leftOut.size === group) return [...leftOut.values()][0];
  for (const [figure, refusal] of leftOut)
    play.tell("leftOut", {
      figure,
      values: { why: explain(refusal) },
      ...secrecyOf(play.figure(figure)),
    });
  return undefined;
}
