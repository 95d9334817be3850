import type { VNode } from "preact";
import type { Battle } from "../../rules/battle/battle.ts";
import { phrase } from "../../rules/phrase.ts";
import { presentResult } from "../explain/aims.ts";
import { TextInput } from "../form/inputs.tsx";
import type { Seat } from "../host.ts";
import type { Words } from "../language/words.ts";
import { DiscardButton } from "../parts/discard-button.tsx";
import type { Screen } from "../screen.ts";
import { useCloseThen, useSession } from "../session/context.tsx";
import { battleNameField } from "../stores/kept-battles.ts";
import { Button } from "../ui/button.tsx";
import { Aside, Facts, Line } from "../ui/layout.tsx";
import { useSearch } from "../ui/search.tsx";
import { DamagedBattles } from "./damaged-battles.tsx";

/** Every battle that the host keeps, the newest first, to turn to, rename or delete. */
export function keptBattlesScreen(): Screen {
  return { id: "battles", title: "menu.battles", width: 640, content: <KeptBattles /> };
}

function KeptBattles(): VNode {
  const { seats, damaged, words } = useSession().host;
  const search = useSearch(seats.length);
  const found = seats
    .toReversed()
    .sort((a, b) => (b.created ?? 0) - (a.created ?? 0))
    .filter((seat) => {
      const { battle } = seat.journal;
      return search.matches(words.name(battle.name), ...forcesOf(words, battle), ...progressOf(words, seat));
    });
  return (
    <div class="sc-screen sc-battles">
      {search.box}
      <ul>
        {found.map((seat) => (
          <KeptBattle key={seat.id} seat={seat} />
        ))}
      </ul>
      {found.length === 0 && (
        <Aside>{seats.length > 0 ? words.text("common.nothingFound") : words.text("battles.none")}</Aside>
      )}
      {damaged.length > 0 && (
        <>
          <h3>{words.text("damaged.title")}</h3>
          <DamagedBattles battles={damaged} offersDiscard />
        </>
      )}
    </div>
  );
}

function KeptBattle({ seat }: { seat: Seat }): VNode {
  const { host } = useSession();
  const closeThen = useCloseThen();
  const { words } = host;
  const isCurrent = seat === host.seat;
  const discard = async (): Promise<undefined> => {
    await host.discard(seat);
  };
  return (
    <li aria-current={isCurrent || undefined}>
      <Line>
        <TextInput field={battleNameField(host, seat)} label={words.text("sheet.column.name")} required />
        {isCurrent ? (
          <b>{words.text("battles.current")}</b>
        ) : (
          <Button name="turnTo" value={seat.id} main onClick={() => closeThen(() => host.turnTo(seat))}>
            {words.text("battles.resume")}
          </Button>
        )}
        {!host.hotSeat && (
          <Button
            name="bringEveryone"
            value={seat.id}
            onClick={() => closeThen(() => host.bringEveryoneTo(seat))}
          >
            {words.text("battles.bringEveryone")}
          </Button>
        )}
        {!isCurrent && <DiscardButton name="discard" value={seat.id} discard={discard} />}
      </Line>
      <Facts facts={forcesOf(words, seat.journal.battle)} />
      <Facts facts={progressOf(words, seat)} />
    </li>
  );
}

function forcesOf(words: Words, { ruleset, sides }: Battle): string[] {
  const names = words.text("common.value", { value: sides.map(({ name }) => name) });
  return [words.text(`ruleset.${ruleset}`), ...(sides.length > 0 ? [names] : [])];
}

/** How far it has been played, when it was started, and who won. */
function progressOf(words: Words, { created, journal: { battle, entries } }: Seat): string[] {
  const stage = phrase(`stage.${battle.stage}`, { round: battle.round });
  const date = (time: number): string =>
    new Date(time).toLocaleString(words.language, { dateStyle: "medium", timeStyle: "short" });
  return [
    words.text("import.battleFacts", { stage, commands: entries.length }),
    ...(created ? [date(created)] : []),
    ...(battle.stage === "over" ? [presentResult(words, battle).title] : []),
  ];
}
