import type { VNode } from "preact";
import { phrase } from "../../rules/phrase.ts";
import { Select } from "../form/choices.tsx";
import { derivedField } from "../form/derived.ts";
import { useSession } from "../session/context.tsx";
import { keptRules, ruleSetsField } from "../stores/house-rules.ts";
import type { Outcome } from "../ui/attempt.ts";
import { Fault } from "../ui/layout.tsx";
import { trackEntry } from "../ui/typed-entries.ts";

/** Lets the GM choose the set of house rules that new battles use. It is hidden while there is none. */
export function HouseRulesChoice({ onChosen }: { onChosen?: () => unknown }): VNode | null {
  const { host } = useSession();
  const { words } = host;
  const { sets, fault } = keptRules(host);
  if (fault) return <Fault of={phrase("houseRules.unreadable", { why: fault })} />;
  if (sets.length === 0 || !host.isGm) return null;
  const chosen = ruleSetsField(host).at("chosen");
  const choose = async (id: string | null): Outcome => {
    // A button that starts a battle must wait until the choice is stored.
    const refusal = await trackEntry(chosen.set(id));
    if (!refusal) onChosen?.();
    return refusal;
  };
  return (
    <Select
      field={derivedField("houseRules", chosen.schema, chosen.value, choose)}
      label={words.text("houseRules.choice")}
      choices={[
        { value: null, label: words.text("houseRules.defaults") },
        ...sets.map(({ id, name }) => ({ value: id, label: words.name(name) })),
      ]}
    />
  );
}
