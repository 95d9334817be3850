import type { Data } from "../../plain.ts";
import { i18n } from "../localization.ts";
import { strict } from "../strict.ts";

interface Options {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
}

const SHOWN_FOR = 5000;

/** The message is markup, as in Foundry, so a system must escape what users typed. */
function notify(text: unknown, type = "info", { localize, format, permanent }: Options = {}): Data {
  const key = String(text);
  const item = Object.assign(document.createElement("li"), { className: `notification ${type}` });
  item.innerHTML = format ? i18n.format(key, format) : localize ? i18n.localize(key) : key;
  document.getElementById("notifications")?.prepend(item);
  const notice = { type, message: item.textContent };
  console.info(`notification ${JSON.stringify(notice)}`);
  const remove = (): void => {
    item.remove();
  };
  if (!permanent) setTimeout(remove, SHOWN_FOR);
  return { ...notice, remove };
}

const ofType =
  (type: string) =>
  (text: unknown, options?: Options): Data =>
    notify(text, type, options);

export const notifications = strict("ui.notifications", {
  notify,
  info: ofType("info"),
  warn: ofType("warning"),
  error: ofType("error"),
  success: ofType("success"),
});
