import type { ComponentChildren, VNode } from "preact";
import type { ListedSquad } from "../../../formats/armies/army.ts";
import { pictureOf } from "../../tables/troops.ts";
import { useSession } from "../../session/context.tsx";

interface Props {
  readonly squad: ListedSquad;
  readonly colour: string | undefined;
  /** What stands beside its name. */
  readonly children: ComponentChildren;
}

/** A squad of a list, as it was understood. */
export function SquadCard({ squad, colour, children }: Props): VNode {
  const { words, painter } = useSession().host;
  const listed = (names: readonly string[]): string => names.map((each) => words.name(each)).join(", ");
  return (
    <section>
      <header>
        <h4>{words.name(squad.name)}</h4>
        {children}
      </header>
      <ul>
        {squad.members.map(({ name, count, carries = [], troop }) => (
          <li>
            {troop ? <img src={pictureOf(painter, troop, colour)} alt="" /> : <i aria-hidden="true">?</i>}
            <span>
              <b>{count} ×</b> {words.name(name)}{" "}
              <span class="sc-aside">
                {listed([...carries, ...(troop?.mount ? [troop.mount.name] : [])])}
              </span>{" "}
              <em class="sc-aside">{listed(troop?.rules?.map((rule) => rule.name) ?? [])}</em>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
