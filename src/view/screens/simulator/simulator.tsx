import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { z } from "zod";
import { setUpOf } from "../../../formats/own-scenarios.ts";
import { reasonOf } from "../../../formats/unreadable.ts";
import { whyNotSimulated } from "../../../opponent/simulator/can-simulate.ts";
import { MAX_BATTLES, MAX_SEED, type Run, simulate } from "../../../opponent/simulator/run.ts";
import { NO_BATTLES, type Tally } from "../../../opponent/simulator/tally.ts";
import { type Phrase, phrase } from "../../../rules/phrase.ts";
import { Form, useForm } from "../../form/form.tsx";
import { NumberInput } from "../../form/inputs.tsx";
import { refusalPhrase } from "../../language/errors.ts";
import type { Screen } from "../../screen.ts";
import { useBattle } from "../../session/use-battle.ts";
import { Button } from "../../ui/button.tsx";
import { Fault, Markup } from "../../ui/layout.tsx";
import { downloadReport, plotsOf } from "./report.ts";
import { webWorkers } from "./threads.ts";

/** How often the plots are drawn again while results come in. */
const REDRAW_MS = 400;

const settingsSchema = z.object({
  battles: z.int().min(1).max(MAX_BATTLES),
  seed: z.int().min(0).max(MAX_SEED),
});

/** Lets the computer play the scenario of the battle in view many times, and shows the results. */
export function simulatorScreen(): Screen {
  return {
    id: "simulator",
    title: "menu.simulator",
    width: 680,
    closesWithBattle: true,
    content: <Simulator />,
  };
}

function Simulator(): VNode {
  const { session, seat, ruleset, battle, words } = useBattle();
  const { host } = session;
  const [form, settings] = useForm(settingsSchema, { battles: 100, seed: 1 });
  const results = useSignal<{ run: Run; tally: Tally }>();
  const running = useSignal<AbortController>();
  const fault = useSignal<Phrase>();
  useLayoutEffect(() => () => running.peek()?.abort(), []);

  const start = async (): Promise<void> => {
    if (running.value) return;
    const run = { ...settings.value, start: setUpOf(seat.journal) };
    const refusal = whyNotSimulated(host.games.get(ruleset.id), run.start);
    fault.value = refusal && refusalPhrase(words, refusal, run.start);
    results.value = undefined;
    if (refusal) return;

    let tally = NO_BATTLES;
    const show = (): void => void (results.value = { run, tally });
    const redrawing = setInterval(show, REDRAW_MS);
    const { signal } = (running.value = new AbortController());
    show();
    try {
      await simulate(run, webWorkers(host), { signal, onProgress: (sofar) => (tally = sofar) });
    } catch (error) {
      fault.value = phrase("simulator.failed", { reason: reasonOf(error) });
    }
    clearInterval(redrawing);
    show();
    running.value = undefined;
  };
  const stop = (event: MouseEvent): void => {
    // By the end of this click it may be the Start button again.
    event.preventDefault();
    running.value?.abort();
  };

  const { run, tally = NO_BATTLES } = results.value ?? {};
  const plots = useMemo(() => run && tally.battles > 0 && plotsOf(words, run, tally), [run, tally]);
  return (
    <div class="sc-screen sc-simulator">
      <p>{words.text("simulator.intro", { name: battle.name })}</p>
      <Form name="simulate" class="sc-form sc-pair" onSubmit={start}>
        <NumberInput field={form.at("battles")} label={words.text("simulator.battles")} />
        <NumberInput field={form.at("seed")} label={words.text("simulator.seed")} />
        {running.value ? (
          <Button name="stopTest" onClick={stop}>
            {words.text("simulator.stop")}
          </Button>
        ) : (
          <Button name="startTest" type="submit" main>
            {words.text("simulator.start")}
          </Button>
        )}
        <Button name="saveReport" disabled={!plots} onClick={() => run && downloadReport(words, run, tally)}>
          {words.text("simulator.download")}
        </Button>
      </Form>
      {run && (
        <label class="sc-progress">
          <progress max={run.battles} value={tally.battles} />
          {words.text("simulator.progress", { played: tally.battles, battles: run.battles })}
        </label>
      )}
      <Fault of={fault.value} />
      {plots && <Markup html={plots} />}
    </div>
  );
}
