import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { withFaultsFixed, setUpFaults } from "../../rules/battle/set-up-faults.ts";
import { namesOf } from "../language/words.ts";
import { useSession } from "../session/context.tsx";
import { Button } from "../ui/button.tsx";

/** What is impossible about the table, until its first round is over, and a button for what one click can mend. */
export function SetUpFaults(): VNode | null {
  const { seat, sender, host } = useSession();
  const { ruleset, battle } = seat?.journal ?? {};
  const faults = useMemo(() => {
    const isEarly = battle?.stage === "setUp" || (battle?.stage === "playing" && battle.round <= 1);
    return ruleset && isEarly ? setUpFaults(ruleset, battle) : [];
  }, [ruleset, battle]);
  if (!battle || faults.length === 0) return null;
  return (
    <div class="sc-faults" role="alert">
      <ul>
        {faults.map((fault) => (
          <li>{host.words.say(fault, namesOf(battle))}</li>
        ))}
      </ul>
      {faults.some(({ key }) => key.startsWith("fault.")) && (
        <Button name="mend" onClick={() => sender.edit(withFaultsFixed)}>
          {host.words.text("fault.mend")}
        </Button>
      )}
    </div>
  );
}
