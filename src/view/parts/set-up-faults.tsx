import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isMendable, setUpFaults, withFaultsFixed } from "../../rules/battle/set-up-faults.ts";
import { namesOf } from "../language/words.ts";
import { useSession } from "../session/context.tsx";
import { Button } from "../ui/button.tsx";

/** What is wrong with the battle, by default until its first round is over, and a button for what one click can mend. */
export function SetUpFaults({ always = false }: { always?: boolean }): VNode | null {
  const { seat, sender, host } = useSession();
  const { ruleset, battle } = seat?.journal ?? {};
  const faults = useMemo(() => {
    const isEarly = battle?.stage === "setUp" || (battle?.stage === "playing" && battle.round <= 1);
    return ruleset && battle && (always || isEarly) ? setUpFaults(ruleset, battle) : [];
  }, [ruleset, battle, always]);
  if (!battle || faults.length === 0) return null;
  return (
    <div class="sc-faults" role="alert">
      <ul tabIndex={0}>
        {faults.map((fault) => (
          <li>{host.words.say(fault, namesOf(battle))}</li>
        ))}
      </ul>
      {faults.some(isMendable) && (
        <Button name="mend" onClick={() => sender.edit(withFaultsFixed)}>
          {host.words.text("fault.mend")}
        </Button>
      )}
    </div>
  );
}
