import type { VNode } from "preact";
import { beginSolo } from "../view/computer/solo.ts";
import type { Screen } from "../view/screen.ts";
import { scenariosScreen } from "../view/screens/scenarios.tsx";
import { useCloseThen } from "../view/session/context.tsx";
import { useBattle } from "../view/session/use-battle.ts";
import { Button, Buttons } from "../view/ui/button.tsx";

/** Greets a first visit, over a table that is already set up. */
export function welcomeScreen(): Screen {
  return { id: "welcome", title: "welcome.title", width: 520, closesWithBattle: true, content: <Welcome /> };
}

function Welcome(): VNode {
  const { session, seat, battle, words } = useBattle();
  const closeThen = useCloseThen();
  return (
    <div class="sc-screen">
      <p>{words.text("welcome.intro")}</p>
      <h3>{words.name(battle.name)}</h3>
      <p class="sc-briefing">{words.name(battle.description)}</p>
      <Buttons>
        {battle.sides.map(({ id, name }, place) => (
          <Button
            key={id}
            name="solo"
            value={id}
            main={place === 0}
            onClick={() => closeThen(() => beginSolo(session, seat, id))}
          >
            {words.text("welcome.solo", { side: name })}
          </Button>
        ))}
      </Buttons>
      <Buttons>
        <Button name="hotSeat" onClick={() => closeThen(() => session.sender.send({ type: "begin" }))}>
          {words.text("welcome.hotSeat")}
        </Button>
        <Button name="otherScenario" onClick={() => closeThen(() => session.show(scenariosScreen()))}>
          {words.text("welcome.other")}
        </Button>
      </Buttons>
    </div>
  );
}
