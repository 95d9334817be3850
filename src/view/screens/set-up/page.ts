import type { Seat } from "../../host.ts";
import type { Reaction } from "../../html/live.ts";

/** One tab of the set-up screen: `templates/screens/set-up/<id>.hbs`, labelled `setUp.tab.<id>`. */
export interface Page {
  readonly id: string;
  present(seat: Seat): object;
  readonly reactions: Readonly<Record<string, Reaction>>;
}
