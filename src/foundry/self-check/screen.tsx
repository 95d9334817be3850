import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { windowFor } from "../../view/session/context.tsx";
import { Button, Buttons } from "../../view/ui/button.tsx";
import { classes } from "../../view/ui/classes.ts";
import { Aside } from "../../view/ui/layout.tsx";
import { useWords } from "../../view/ui/words.ts";
import { ScreenWindow } from "../host/screen-window.ts";
import { session } from "../host/session.ts";
import { checkSelf, type Finding, reportOn } from "./self-check.ts";

// A check goes on if its window is closed, and two must never run at once.
const isRunning = signal(false);
const findings = signal<readonly Finding[]>([]);

class SelfCheckWindow extends ScreenWindow {
  constructor() {
    super(
      windowFor(session, { id: "selfCheck", title: "selfCheck.title", width: 640, content: <SelfCheck /> }),
    );
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu("scaramuccia", "selfCheck", {
    name: "SCARAMUCCIA.selfCheck.title",
    label: "SCARAMUCCIA.selfCheck.open",
    hint: "SCARAMUCCIA.selfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckWindow,
    restricted: true,
  });
}

async function runCheck(): Promise<void> {
  if (isRunning.value) return;
  isRunning.value = true;
  findings.value = [];
  try {
    await checkSelf((finding) => void (findings.value = [...findings.value, finding]));
  } finally {
    isRunning.value = false;
  }
}

function SelfCheck(): VNode {
  const words = useWords();
  const count = (wanted: Finding["verdict"]): number =>
    findings.value.filter(({ verdict }) => verdict === wanted).length;
  const counts = { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
  const hasFindings = findings.value.length > 0;
  return (
    <div class="sc-screen sc-self-check">
      <p>{words.text("selfCheck.hint")}</p>
      <Aside>{words.text("selfCheck.expect")}</Aside>
      <Buttons>
        <Button name="runCheck" main aria-disabled={isRunning.value} onClick={runCheck}>
          {words.text("selfCheck.run")}
        </Button>
      </Buttons>
      <p role="status" class={classes(counts.failed > 0 && "sc-refusal")}>
        {isRunning.value
          ? words.text("selfCheck.running")
          : hasFindings && words.text("selfCheck.summary", counts)}
      </p>
      {hasFindings && (
        <>
          <textarea
            readOnly
            rows={21}
            aria-label={words.text("selfCheck.report")}
            value={reportOn(findings.value)}
            onClick={({ currentTarget }) => currentTarget.select()}
          />
          <Aside>{words.text("selfCheck.paste")}</Aside>
        </>
      )}
    </div>
  );
}
