import type { HostWindow } from "../../view/host.ts";
import { Live } from "../../view/html/live.ts";
import { render } from "../../view/html/templates.ts";
import { ScreenWindow } from "../applications/screen-window.ts";
import { words } from "../language.ts";
import { notifyChange, watch } from "../changes.ts";
import { checkSelf, type Finding, reportOn } from "./self-check.ts";

/** A check outlasts its window, and two must never run at once. */
const check = { isRunning: false, findings: [] as Finding[] };

class SelfCheckWindow extends ScreenWindow {
  constructor() {
    super(selfCheckScreen());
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

function selfCheckScreen(): HostWindow {
  return {
    id: "selfCheck",
    title: words().text("selfCheck.title"),
    width: 640,
    mount(element) {
      const live = new Live(element, () => render(words(), "world/self-check", presentCheck()), {
        runCheck,
        selectReport: (_, report) => report instanceof HTMLTextAreaElement && report.select(),
      });
      const stop = watch(() => live.refresh());
      return () => {
        stop();
        live.dispose();
      };
    },
  };
}

async function runCheck(): Promise<void> {
  if (check.isRunning) return;
  Object.assign(check, { isRunning: true, findings: [] });
  notifyChange();
  await checkSelf((finding) => {
    check.findings.push(finding);
    notifyChange();
  });
  check.isRunning = false;
  notifyChange();
}

function presentCheck(): object {
  const { isRunning, findings } = check;
  const count = (wanted: Finding["verdict"]): number =>
    findings.filter(({ verdict }) => verdict === wanted).length;
  const counts = { passed: count("passed"), failed: count("failed"), skipped: count("skipped") };
  const summary = findings.length > 0 ? words().text("selfCheck.summary", counts) : "";
  return {
    isRunning,
    hasFailed: counts.failed > 0,
    status: isRunning ? words().text("selfCheck.running") : summary,
    report: findings.length > 0 && reportOn(findings),
  };
}
