import type { VNode } from "preact";
import type { Squad } from "../../rules/battle/battle.ts";
import { type Edge, EDGES } from "../../rules/geometry/terrain.ts";
import { phrase } from "../../rules/phrase.ts";
import { inReserve } from "../../rules/scenario/arrival.ts";
import { useBattle } from "../session/use-battle.ts";
import { Button, Buttons } from "../ui/button.tsx";
import { Aside, Fold } from "../ui/layout.tsx";

/** Says that some of a squad are in reserve. The GM can bring them on, whether or not an event would. */
export function Reserves({ squad }: { squad: Squad }): VNode {
  const { session, seat, battle, words } = useBattle();
  const { sender } = session;
  const waiting = inReserve(battle, squad.id);
  const edge = waiting.every((figure) => session.sees(figure)) ? squad.arrivesBy : undefined;
  const title = edge
    ? words.text("reserves.waiting", { edge: phrase(`edge.${edge}`) })
    : words.text("reserves.held");
  const [figure, ...others] = waiting.map(({ id }) => id);
  if (!seat.sender.gm || battle.pending || figure === undefined) return <Aside>{title}</Aside>;

  const call = (arrivesBy: Edge): Promise<boolean> =>
    sender.edit(({ squads }) => ({
      squads: squads.map((each) => (each.id === squad.id ? { ...each, arrivesBy } : each)),
    }));
  return (
    <Fold class="sc-by-hand-tools sc-reserves" title={title}>
      <Aside>{words.text("reserves.bringOn")}</Aside>
      <Buttons small label={words.text("reserves.bringOn")}>
        {EDGES.map((id) => (
          <Button key={id} name="bringOn" value={id} pressed={id === edge} onClick={() => call(id)}>
            {words.text(`edge.${id}`)}
          </Button>
        ))}
        <Button
          name="setDown"
          onClick={() => sender.send({ type: "set", figure, others, changes: { presence: "table" } })}
        >
          {words.text("reserves.setDown")}
        </Button>
      </Buttons>
    </Fold>
  );
}
