import { beginSolo } from "../view/computer/solo.ts";
import type { Session } from "../view/session/session.ts";
import { closeOnLeaving, type HostWindow } from "../view/host.ts";
import { Live } from "../view/html/live.ts";
import { scenariosScreen } from "../view/screens/scenarios.ts";
import { render } from "../view/html/templates.ts";

/** Greets a first visit, over a table that is already set up. */
export function welcomeScreen(session: Session): HostWindow {
  const { host, battle } = session;
  const { words } = host;
  return {
    id: "welcome",
    title: words.text("welcome.title"),
    width: 520,
    mount(element, close) {
      const data = battle && {
        name: words.name(battle.name),
        description: words.name(battle.description),
        sides: battle.sides,
      };
      const live = new Live(element, () => render(words, "table/welcome", data), {
        async solo({ side = "" }) {
          close();
          if (host.seat) await beginSolo(session, host.seat, side);
        },
        async hotSeat() {
          close();
          await session.sender.send({ type: "begin" });
        },
        other() {
          close();
          session.show(scenariosScreen(session));
        },
      });
      const stopWatching = host.seat && closeOnLeaving(host, host.seat, close);
      return () => {
        stopWatching?.();
        live.dispose();
      };
    },
  };
}
