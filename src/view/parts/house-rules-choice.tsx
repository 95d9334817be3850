import type { VNode } from "preact";
import { phrase } from "../../rules/phrase.ts";
import { Select } from "../form/choices.tsx";
import { useSession } from "../session/context.tsx";
import { keptRules, ruleSetsField } from "../stores/house-rules.ts";
import { Fault } from "../ui/layout.tsx";

/** Lets the GM choose the set of house rules that new battles use. It is hidden while there is none. */
export function HouseRulesChoice(): VNode | null {
  const { host } = useSession();
  const { words } = host;
  const { sets, fault } = keptRules(host);
  if (fault) return <Fault of={phrase("houseRules.unreadable", { why: fault })} />;
  if (sets.length === 0 || !host.isGm) return null;
  return (
    <Select
      field={ruleSetsField(host).at("chosen")}
      name="houseRules"
      label={words.text("houseRules.choice")}
      choices={[
        { value: null, label: words.text("houseRules.defaults") },
        ...sets.map(({ id, name }) => ({ value: id, label: words.name(name) })),
      ]}
    />
  );
}
