import { mended } from "../../../rules/battle/set-up-faults.ts";
import type { Session } from "../../session/session.ts";
import { closeOnLeaving, type HostWindow, type Seat } from "../../host.ts";
import { editingBattle, renderFields } from "../../html/fields.ts";
import { Live, type Reaction } from "../../html/live.ts";
import { render } from "../../html/templates.ts";
import { aimsPage } from "./aims-page.ts";
import { gamePage } from "./game-page.ts";
import { mapPage } from "./map-page.ts";
import type { Page } from "./page.ts";
import { sidesPage } from "./sides-page.ts";
import { squadsPage } from "./squads-page.ts";
import { storyPage } from "./story-page.ts";
import { terrainPage } from "./terrain-page.ts";

export type Tab = "map" | "terrain" | "sides" | "squads" | "aims" | "story" | "game";

/** Everything that a GM can change about the battle being looked at, before it or in the middle of it. */
export function setUpScreen(session: Session, first?: Tab): HostWindow {
  const { host } = session;
  const { words } = host;
  return {
    id: "setUp",
    title: words.text("menu.setUp"),
    width: 344,
    mount(element, close) {
      const pages = [mapPage, terrainPage, sidesPage, squadsPage, aimsPage, storyPage, gamePage].map((page) =>
        page(session),
      );
      // A table that is ruled in squares is painted by its game's own screen.
      const offered = (seat: Seat): Page[] =>
        pages.filter(
          ({ id }) => !seat.journal.battle.table.squares || !["map", "terrain", "story"].includes(id),
        );
      let open: string = first ?? (session.battle?.stage === "setUp" ? "squads" : "game");

      const html = (): string => {
        const { seat } = host;
        const tabs = seat ? offered(seat) : [];
        const page = tabs.find(({ id }) => id === open) ?? tabs[0];
        if (!seat || !page) return render(words, "screens/set-up/frame");
        return render(words, "screens/set-up/frame", {
          open: page.id,
          tabs: tabs.map(({ id }) => ({ id, label: words.text(`setUp.tab.${id}`), chosen: id === page.id })),
          page:
            (page.present ? render(words, `screens/set-up/${page.id}`, page.present(seat)) : "") +
            renderFields(words, page.fields?.(seat)),
          mayBegin: seat.journal.battle.stage === "setUp",
        });
      };
      const reactions: Record<string, Reaction> = {
        openTab({ id = open }) {
          open = id;
          session.pointer.useTool(undefined);
        },
        setBattle: editingBattle(session),
        mend: () => session.sender.edit(mended),
        async begin() {
          if (await session.sender.send({ type: "begin" })) close();
        },
      };
      const live = new Live(
        element,
        html,
        pages.reduce((all, page) => ({ ...all, ...page.reactions }), reactions),
      );
      live.follow(session);
      const stopWatching = host.seat && closeOnLeaving(host, host.seat, close);
      return () => {
        stopWatching?.();
        live.dispose();
        session.pointer.useTool(undefined);
      };
    },
  };
}
