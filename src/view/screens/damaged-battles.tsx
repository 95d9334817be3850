/** Tells the GM of stored battles that cannot be read whole, and opens what can be read of them. */
import { effect, untracked } from "@preact/signals";
import type { VNode } from "preact";
import { writeRescueFile } from "../../formats/battles/records.ts";
import { download, fileName } from "../files/download.ts";
import type { DamagedBattle } from "../host.ts";
import { DiscardButton } from "../parts/discard-button.tsx";
import type { Screen } from "../screen.ts";
import { useCloseThen, useSession } from "../session/context.tsx";
import type { Session } from "../session/session.ts";
import { acknowledgeDamage, copyOf, unacknowledgedDamage } from "../stores/damaged-battles.ts";
import { Button, Buttons } from "../ui/button.tsx";
import { Aside } from "../ui/layout.tsx";

/** Only the referee does this, so that two GMs never make two copies. */
export function recoverDamagedBattles(session: Session): void {
  const handled = new Set<string>();
  effect(() => {
    const { host } = session;
    const fresh = host.isReferee ? unacknowledgedDamage(host).filter(({ id }) => !handled.has(id)) : [];
    for (const { id } of fresh) handled.add(id);
    if (fresh.length > 0) untracked(() => void recover(session, fresh));
  });
}

async function recover(session: Session, battles: readonly DamagedBattle[]): Promise<void> {
  const { host } = session;
  for (const damaged of battles) {
    await session.attempt(async () => {
      const { wasInView } = damaged;
      const copy = await copyOf(host, damaged);
      if (copy && wasInView) await host.bringEveryoneTo(copy);
    });
  }
  session.show(warningScreen());
}

function warningScreen(): Screen {
  return { id: "damaged", title: "damaged.title", width: 560, content: <Warning /> };
}

function Warning(): VNode {
  const { host } = useSession();
  const closeThen = useCloseThen();
  return (
    <div class="sc-screen sc-battles">
      <DamagedBattles battles={unacknowledgedDamage(host)} />
      <Aside>{host.words.text("damaged.whereKept")}</Aside>
      <Buttons>
        <Button name="acknowledge" main onClick={() => closeThen(() => acknowledgeDamage(host))}>
          {host.words.text("damaged.understood")}
        </Button>
      </Buttons>
    </div>
  );
}

interface Props {
  readonly battles: readonly DamagedBattle[];
  readonly offersDiscard?: boolean;
}

export function DamagedBattles({ battles, offersDiscard = false }: Props): VNode {
  const { host } = useSession();
  const closeThen = useCloseThen();
  const { words } = host;
  const nameOf = ({ name }: DamagedBattle): string => words.name(name) || words.text("damaged.unnamed");
  const goOn = async (damaged: DamagedBattle): Promise<void> => {
    const copy = await copyOf(host, damaged);
    if (copy) await host.turnTo(copy);
  };
  const save = (damaged: DamagedBattle): void =>
    download(writeRescueFile(damaged.records), fileName(nameOf(damaged), "rescue.json"), "json");
  return (
    <ul class="sc-damaged">
      {battles.map((damaged) => (
        <li key={damaged.id}>
          <b>{nameOf(damaged)}</b>
          <p>{words.say(damaged.warning)}</p>
          <Buttons>
            {damaged.readable && (
              <Button name="goOn" value={damaged.id} onClick={() => closeThen(() => goOn(damaged))}>
                {words.text("damaged.goOn")}
              </Button>
            )}
            <Button name="saveCopy" value={damaged.id} onClick={() => save(damaged)}>
              {words.text("damaged.save")}
            </Button>
            {offersDiscard && (
              <DiscardButton
                name="discardDamaged"
                value={damaged.id}
                discard={() => host.discard(damaged).then(() => undefined)}
              />
            )}
          </Buttons>
        </li>
      ))}
    </ul>
  );
}
