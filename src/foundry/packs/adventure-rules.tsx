import type { VNode } from "preact";
import { HouseRulesChoice } from "../../view/parts/house-rules-choice.tsx";
import { useCloseThen } from "../../view/session/context.tsx";
import { keptRules } from "../../view/stores/house-rules.ts";
import { Button } from "../../view/ui/button.tsx";
import { useWords } from "../../view/ui/words.ts";
import { host, session } from "../host/session.ts";

const answered = new WeakSet<Adventure.Implementation>();

/** Returns true if the GM must choose the house rules first. Their answer starts the import again. */
export function asksForRules(adventure: Adventure.Implementation): boolean {
  if (answered.delete(adventure) || keptRules(host).sets.length === 0) return false;
  session.show({
    id: "adventure-rules",
    title: "menu.houseRules",
    width: 440,
    content: <AdventureRules adventure={adventure} />,
  });
  return true;
}

function AdventureRules({ adventure }: { adventure: Adventure.Implementation }): VNode {
  const [words, closeThen] = [useWords(), useCloseThen()];
  const start = (): Promise<unknown> => {
    answered.add(adventure);
    return adventure.import();
  };
  return (
    <div class="sc-screen sc-form">
      <h3>{adventure.name}</h3>
      <HouseRulesChoice />
      <Button name="importAdventure" main onClick={() => closeThen(start)}>
        {words.text("scenarios.open")}
      </Button>
    </div>
  );
}
