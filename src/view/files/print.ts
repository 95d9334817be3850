import styles from "../../../styles/report.scss?inline";
import { render } from "../templates.ts";
import type { Words } from "../language/words.ts";

/** One HTML page that needs nothing else: no script, no font and no picture from elsewhere. */
export function pageOf(words: Words, title: string, body: string): string {
  return render(words, "print/page", { language: words.language, title, styles, body });
}

/** Opens the browser's print dialog for a page. It can also be saved as a PDF there. */
export function printPage(words: Words, title: string, body: string): void {
  document.getElementById("sc-print")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    id: "sc-print",
    title,
    srcdoc: pageOf(words, title, body),
    tabIndex: -1,
  });
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.addEventListener("load", () => frame.contentWindow?.print());
  document.body.append(frame);
}
