import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { sidesDue } from "../../rules/journal/journal.ts";
import { useSession } from "../session/context.tsx";
import { Computer } from "./computer.tsx";
import { Forces } from "./forces.tsx";
import { GameParts } from "./game-parts.tsx";
import { GmTools, Switches } from "./gm-tools.tsx";
import { LogPane } from "./log-pane.tsx";
import { usePanelFocus, useScrollToTop } from "./panel-focus.ts";
import { Question } from "./question.tsx";
import { Recap } from "./recap.tsx";
import { SelectedThing } from "./selected-thing.tsx";
import { Selected } from "./selected.tsx";
import { Advice, Tracker } from "./tracker.tsx";

/**
 * All that stands beside the table. What needs the player has a part of its own, which the forces and the log give
 * way to, so that no scrolling can hide it.
 */
export function Panel(): VNode {
  const { seat, host, battle, selection } = useSession();
  const panel = useRef<HTMLDivElement>(null);
  const pressing = useRef<HTMLDivElement>(null);
  const rest = useRef<HTMLDivElement>(null);
  usePanelFocus(panel);
  useScrollToTop(pressing, [battle?.pending, selection.ids, selection.thing?.id]);
  // The sides that are due come first in the forces.
  useScrollToTop(rest, [seat && sidesDue(seat.journal).join()]);
  return (
    <div class="sc-sidebar">
      <div class="sc-panel" ref={panel}>
        {seat ? (
          <>
            <Tracker />
            <div class="sc-pressing" ref={pressing}>
              <Question />
              <Advice />
              <Computer />
              <GameParts />
              <SelectedThing />
              <Selected />
              <Recap />
            </div>
            <div class="sc-rest" ref={rest}>
              <Forces />
              <Switches />
              {seat.sender.gm && <GmTools />}
            </div>
          </>
        ) : (
          <p class="sc-advice">
            {host.isGm ? host.words.text("tracker.noBattleGm") : host.words.text("tracker.noBattle")}
          </p>
        )}
      </div>
      {seat && <LogPane />}
    </div>
  );
}
