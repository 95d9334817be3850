import { Command, CommanderError } from "commander";
import { description, version } from "../../package.json";
import { reasonOf, Unreadable } from "../formats/unreadable.ts";

/** A command's file adds it with `program.command(...)`, so that it inherits the shared options. */
interface CommandFile {
  register: (program: Command) => void | Promise<void>;
}

/** Loaded on demand, so that no command pays for another's code. */
const COMMANDS = new Map<string, () => Promise<CommandFile>>([
  ["table", () => import("./table.ts")],
  ["install", () => import("./install.ts")],
  ["odds", () => import("./odds.ts")],
  ["import", () => import("./import.ts")],
  ["simulate", () => import("./simulate.ts")],
  ["replay", () => import("./replay.ts")],
]);

function bareProgram(): Command {
  return new Command("scaramuccia")
    .description(description)
    .version(version)
    .option("--json", "print one JSON object")
    .option("--rules <file>", "use house rules in place of the default tables")
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();
}

async function dispatch(words: string[]): Promise<void> {
  const { operands, unknown } = bareProgram().parseOptions(words);
  const [name] = operands;
  if (name === undefined && !unknown.includes("--help") && !unknown.includes("-h")) {
    return dispatch(["table", ...words]);
  }

  const program = bareProgram();
  const named = COMMANDS.get(name ?? "");
  for (const load of named ? [named] : COMMANDS.values()) await (await load()).register(program);
  await program.parseAsync(words, { from: "user" });
}

async function messageOf(error: unknown): Promise<string> {
  if (error instanceof Unreadable) return (await import("./english.ts")).ENGLISH.say(error.phrase);
  return reasonOf(error);
}

/** Returns the exit code. A command refuses bad input by throwing an error whose message names the cause. */
export async function run(words: string[]): Promise<number> {
  try {
    await dispatch(words);
    return 0;
  } catch (error) {
    // Commander has already printed its own message.
    if (error instanceof CommanderError) return error.exitCode;
    if (process.env.SCARAMUCCIA_DEBUG) throw error;
    console.error(`error: ${await messageOf(error)}`);
    return 1;
  }
}
