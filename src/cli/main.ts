#!/usr/bin/env node
import { run } from "./program.ts";

const code = await run(process.argv.slice(2));
// A command that was interrupted has set a code of its own.
process.exitCode ??= code;
