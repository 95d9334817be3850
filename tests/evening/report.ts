import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";

const PAGE = Handlebars.compile(`<!doctype html><html lang="en"><meta charset="utf-8"><title>{{title}}</title>
<style>body { font: 16px sans-serif; margin: 2em } img { width: 32% } pre { white-space: pre-wrap }</style>
<h1>{{title}}</h1>
{{#each steps}}
<h2>{{#if failure}}Failed{{else}}Passed{{/if}}: {{title}}</h2>{{#if failure}}<pre>{{failure}}</pre>{{/if}}
{{#each pictures}}<a href="{{this}}"><img src="{{this}}" alt="{{this}}"></a> {{/each}}
{{/each}}
<h2>Output</h2><pre>{{output}}</pre>`);

/** A page with each step's verdict and a screenshot for each user. It is meant to be shared, so `secret` is left out. */
export class Report {
  #steps = [];
  #output = "";

  constructor(folder, title, secret) {
    Object.assign(this, { folder, title, secret, file: join(folder, "index.html") });
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }

  log = (text) => void (this.#output += text);

  step = async (title, seats, run) => {
    const step = { title, pictures: [] };
    this.#steps.push(step);
    try {
      return await run();
    } catch (error) {
      step.failure = error.stack;
      throw error;
    } finally {
      for (const [user, { page }] of Object.entries(seats)) {
        const name = `${this.#steps.length}-${user}.jpg`;
        await page
          .screenshot({ path: join(this.folder, name) })
          .then(() => step.pictures.push(name), this.log);
      }
      this.write();
    }
  };

  write() {
    const page = PAGE({ title: this.title, steps: this.#steps, output: this.#output });
    writeFileSync(this.file, this.secret ? page.replaceAll(this.secret, "…") : page);
  }
}
