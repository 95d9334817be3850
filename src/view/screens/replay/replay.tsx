import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Entry } from "../../../rules/journal/journal.ts";
import { Replay } from "../../../rules/journal/replay.ts";
import { cardOf } from "../../card/card.ts";
import { renderCard } from "../../card/render-card.ts";
import { portableStart } from "../../linked-battles.ts";
import type { Screen } from "../../screen.ts";
import { useCloseThen } from "../../session/context.tsx";
import { useBattle } from "../../session/use-battle.ts";
import { withFreeName } from "../../stores/kept-battles.ts";
import { Button, Buttons } from "../../ui/button.tsx";
import { Markup } from "../../ui/layout.tsx";
import { cardListeners } from "../card-listeners.ts";
import { ReplayTable } from "./table.tsx";

const STEP_MS = 900;

/** Steps through a battle on a small table of its own, while the real one stays as it is. */
export function replayScreen(): Screen {
  return { id: "replay", title: "menu.replay", width: 680, closesWithBattle: true, content: <Player /> };
}

function Player(): VNode {
  const { session, seat, sides, words } = useBattle();
  const { host } = session;
  const { journal } = seat;
  const closeThen = useCloseThen();
  const replay = useMemo(() => new Replay(journal), [journal]);
  const place = useSignal(0);
  const isPlaying = useSignal(false);

  const goTo = (wanted: number, keepsPlaying = false): void => {
    replay.goTo(wanted);
    place.value = replay.step;
    isPlaying.value = keepsPlaying && replay.step < journal.entries.length;
  };
  useLayoutEffect(() => {
    const timer = isPlaying.value ? setInterval(() => goTo(replay.step + 1, true), STEP_MS) : undefined;
    return () => clearInterval(timer);
  }, [isPlaying.value]);

  const [step, steps] = [place.value, journal.entries.length];
  const togglePlay = (): void => (isPlaying.value ? goTo(step) : goTo(step < steps ? step + 1 : 0, true));
  const branch = (): Promise<unknown> => {
    const [start, entries] = [portableStart(host, seat), journal.entries.slice(0, step)];
    // An entry that renames the battle fits only the name that it found.
    return host.open(entries.some(renames) ? start : withFreeName(host, start), entries);
  };
  const stage = words.text(`stage.${replay.battle.stage}`, { round: replay.battle.round });
  const card = cardOf(host.games, journal, step - 1, sides);

  return (
    <div class="sc-screen sc-replay">
      <ReplayTable battle={replay.battle} entry={journal.entries[step - 1]} label={stage} />
      <Buttons>
        <Button
          name="step"
          value="back"
          data-repeats
          aria-disabled={step === 0}
          onClick={() => goTo(replay.step - 1)}
        >
          {words.text("replay.back")}
        </Button>
        <Button name="play" main onClick={togglePlay}>
          {isPlaying.value ? words.text("replay.pause") : words.text("replay.play")}
        </Button>
        <Button
          name="step"
          value="forward"
          data-repeats
          aria-disabled={step === steps}
          onClick={() => goTo(replay.step + 1)}
        >
          {words.text("replay.forward")}
        </Button>
        <input
          type="range"
          min={0}
          max={steps}
          value={step}
          aria-label={words.text("menu.replay")}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
      </Buttons>
      <Buttons>
        <p>
          <b>{stage}</b> <span class="sc-aside">{words.text("replay.step", { step, steps })}</span>
        </p>
        {host.isGm && (
          <Button name="branch" onClick={() => closeThen(branch)}>
            {words.text("replay.branch")}
          </Button>
        )}
      </Buttons>
      <div class="sc-replay-card" aria-live="polite" tabIndex={0} onClick={cardListeners(session).onClick}>
        {card && <Markup html={renderCard(words, card)} />}
      </div>
    </div>
  );
}

function renames({ events }: Entry): boolean {
  return events.some((event) => event.type === "change" && event.of === "battle" && "name" in event.after);
}
