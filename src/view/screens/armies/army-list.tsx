import type { VNode } from "preact";
import type { KeptArmy } from "../../../formats/armies/library.ts";
import { phrase } from "../../../rules/phrase.ts";
import { describeSize } from "../../tables/troops.ts";
import { ChangeButton } from "../../form/actions.tsx";
import { useSession } from "../../session/context.tsx";
import { addArmy } from "../../stores/armies.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { Button } from "../../ui/button.tsx";
import { Aside } from "../../ui/layout.tsx";
import { useSearch } from "../../ui/search.tsx";
import { bookFor } from "./book.ts";

const USUAL_LIMIT = 300;

interface Props {
  readonly armies: readonly KeptArmy[];
  readonly shown: string | undefined;
  readonly onShow: (id: string) => unknown;
}

/** The kept armies in order of name, and buttons that start one. */
export function ArmyList({ armies, shown, onShow }: Props): VNode {
  const { host } = useSession();
  const { words } = host;
  const search = useSearch(armies.length);
  const found = armies
    .map((army) => ({ army, name: words.name(army.name), game: words.text(`ruleset.${army.ruleset}`) }))
    .filter(({ name, game }) => search.matches(name, game))
    .sort((a, b) => a.name.localeCompare(b.name, words.language, { numeric: true }));

  const start = async (ruleset: string): Outcome => {
    const squads = [{ name: words.text("setUp.squadName", { number: 1 }), members: [] }];
    const added = await addArmy(host, { name: "", ruleset, limit: USUAL_LIMIT, squads });
    if ("fault" in added) return added.fault;
    onShow(added.id);
    return undefined;
  };

  return (
    <nav class="sc-army-list" aria-label={words.text("menu.armies")}>
      {host.games.tableRulesets.map(({ id }) => (
        <ChangeButton key={id} name="newArmy" value={id} main={armies.length === 0} change={() => start(id)}>
          {words.text("armies.new", { ruleset: phrase(`ruleset.${id}`) })}
        </ChangeButton>
      ))}
      {search.box}
      <ul>
        {found.map(({ army, name, game }) => (
          <li key={army.id}>
            <Button
              name="showArmy"
              value={army.id}
              pressed={army.id === shown}
              onClick={() => onShow(army.id)}
            >
              <b>{name}</b>
              <small>
                {game} · {describeSize(army.squads, bookFor(host, army))}
              </small>
            </Button>
          </li>
        ))}
      </ul>
      {armies.length > 0 && found.length === 0 && <Aside>{words.text("common.nothingFound")}</Aside>}
    </nav>
  );
}
