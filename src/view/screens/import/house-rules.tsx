import type { VNode } from "preact";
import { changesIn, type HouseRulesFile } from "../../../formats/house-rules/house-rules.ts";
import { useSession } from "../../session/context.tsx";
import { Rulebook } from "../../tables/rulebook.ts";
import type { Outcome } from "../../ui/attempt.ts";
import { Aside } from "../../ui/layout.tsx";
import { importSet } from "../house-rules/import-set.ts";
import { Preview, type Source } from "./preview.tsx";

export function HouseRulesPreview({ source, file }: { source: Source; file: HouseRulesFile }): VNode {
  const { host } = useSession();
  const { words } = host;
  const changed = changesIn(host.games, file.rules);
  const add = async (): Outcome => {
    const result = await importSet(host, file, source.title);
    if ("fault" in result) return result.fault;
    source.leave(words.say(result.done));
    return undefined;
  };
  return (
    <Preview source={source} warnings={[]} accept={words.text("houseRules.addSet")} onAccept={add}>
      <p>{words.text("houseRules.preview", { name: file.name ?? source.title })}</p>
      {changed.length === 0 && <Aside>{words.text("houseRules.noChanges")}</Aside>}
      {changed.map(({ ruleset, tables, paths }) => {
        const book = new Rulebook(words, ruleset, tables, host.painter.arts);
        return (
          <section key={ruleset.id}>
            <b>
              {words.text(`ruleset.${ruleset.id}`)}:{" "}
              {words.text("houseRules.changes", { count: paths.length })}
            </b>
            <ul>
              {paths.map((path) => (
                <li>{book.trail(path)}</li>
              ))}
            </ul>
          </section>
        );
      })}
    </Preview>
  );
}
