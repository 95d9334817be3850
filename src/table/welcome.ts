import { beginSolo } from "../view/computer/solo.ts";
import type { Hand } from "../view/hand/hand.ts";
import { closeOnLeaving, type Screen } from "../view/host.ts";
import { Live } from "../view/html/live.ts";
import { scenariosScreen } from "../view/screens/scenarios.ts";
import { render } from "../view/html/templates.ts";

/** Greets a first visit, over a table that is already set up. */
export function welcomeScreen(hand: Hand): Screen {
  const { host, battle } = hand;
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
          if (host.seat) await beginSolo(hand, host.seat, side);
        },
        async hotSeat() {
          close();
          await hand.send({ type: "begin" });
        },
        other() {
          close();
          host.show(scenariosScreen(hand));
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
