/** Small files in the shapes that other programs write. */
import { crc32, deflateSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";

export const HOSTILE_NAMES = ["<img src=x onerror=alert(1)>", "{{x}}", "[[1d6]]", "=1+1"];

export const COLONIAL_ROWS = [
  ["squad", "name", "count", "troops", "role", "weapon", "blade", "mount"],
  ["Picket", "Captain Théo", 1, "regular", "leader", "revolver", "sword", "horse"],
  ["Picket", "Rifleman", 4, "regular", "figure", "rifle", "bayonet", ""],
  ["Drovers", "Headman", 1, "native", "leader", "javelin", "assegai", ""],
  ["Drovers", "Drover", 6, "native", "figure", "musket", "", ""],
];

export const csv = (rows, delimiter = ",") => rows.map((row) => row.join(delimiter)).join("\n");

export const zipped = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

const escaped = (text) => String(text).replace(/[<&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * A cell is text, a number, `{ day }` for a date or `{ error }`. `extra` is more rows for the first sheet, as XML.
 * A sheet with null for its rows is a chart.
 */
export function workbook(sheets, extra = "") {
  const cell = (value, address) => {
    if (value === "") return "";
    if (value.error) return `<c r="${address}" t="e"><v>${value.error}</v></c>`;
    if (typeof value === "string")
      return `<c r="${address}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
    return `<c r="${address}"${value.day ? ' s="1"' : ""}><v>${value.day ?? value}</v></c>`;
  };
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, column) => cell(value, String.fromCharCode(65 + column) + (index + 1))).join("")}</row>`;
  const all = Object.entries(sheets);
  const kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipped({
    "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    "_rels/.rels": `<Relationships><Relationship Id="book" Type="${kinds}/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
    "xl/workbook.xml": `<workbook xmlns:r="${kinds}"><sheets>${all.map(([name], index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="styles" Type="${kinds}/styles" Target="styles.xml"/>${all.map(([, rows], index) => `<Relationship Id="s${index}" Type="${kinds}/${rows ? "worksheet" : "chartsheet"}" Target="${rows ? "work" : "chart"}sheets/sheet${index}.xml"/>`).join("")}</Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      all.map(([, rows], index) => [
        `xl/${rows ? "work" : "chart"}sheets/sheet${index}.xml`,
        rows
          ? `<worksheet><sheetData>${rows.map(row).join("")}${index === 0 ? extra : ""}</sheetData></worksheet>`
          : "<chartsheet><sheetViews/></chartsheet>",
      ]),
    ),
  });
}

export const WARDEN = {
  Move: '6"',
  Fight: "3/4+",
  Strength: 3,
  Defence: 4,
  Attacks: 1,
  Wounds: 1,
  Courage: 3,
};
export const REEVE = { ...WARDEN, Fight: "5/4+", Defence: 5, Wounds: 2, Might: 2, Will: 1, Fate: 1 };
export const PONY = { Move: '8"', Fight: "0", Strength: 2, Defence: 3, Attacks: "-", Wounds: 1, Courage: 2 };

/** Schema 2.03 keeps a value in the element's text, and the `old` 2.01 in an attribute. */
export function profile(name, cells, { old = false, inner = "" } = {}) {
  const characteristics = Object.entries(cells).map(([stat, value]) =>
    old
      ? `<characteristic name="${stat}" characteristicTypeId="${stat}" value="${escaped(value)}"/>`
      : `<characteristic name="${stat}" typeId="${stat}">${escaped(value)}</characteristic>`,
  );
  return `<profile name="${escaped(name)}">${inner}<characteristics>${characteristics.join("")}</characteristics></profile>`;
}

export function selection(name, number, type, profiles = [], children = []) {
  return `<selection name="${escaped(name)}" number="${number}" type="${type}"><profiles>${profiles.join("")}</profiles><selections>${children.join("")}</selections></selection>`;
}

export function roster(forces, game = "Skirmishes") {
  return `<?xml version="1.0"?>\n<roster gameSystemName="${game}"><forces>${forces.map((selections) => `<force><selections>${selections.join("")}</selections></force>`).join("")}</forces></roster>`;
}

export function catalogue(entries) {
  return `<?xml version="1.0"?>\n<catalogue name="Marches"><selectionEntries>${entries.join("\n")}</selectionEntries></catalogue>`;
}

export const entry = (profiles, inner = "") =>
  `<selectionEntry type="model"><profiles>${profiles}</profiles>${inner}</selectionEntry>`;

/** A grey PNG. `padding` makes the file that many bytes longer. */
/** With a `padding` of null it holds only pixels, so it is stored without being encoded afresh. */
export function png(width, height, padding = 0) {
  const word = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([word(data.length), body, word(crc32(body))]);
  };
  const line = Buffer.concat([Buffer.of(0), Buffer.alloc(width, 150)]);
  return Buffer.concat([
    Buffer.from("89504e470d0a1a0a", "hex"),
    chunk("IHDR", Buffer.concat([word(width), word(height), Buffer.of(8, 0, 0, 0, 0)])),
    chunk("IDAT", deflateSync(Buffer.concat(Array(height).fill(line)))),
    ...(padding === null ? [] : [chunk("paDd", Buffer.alloc(padding))]),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

export const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

/** 20 by 16 squares of 10 pixels, with a corner of wall and a door. */
export function universalVtt({ origin = { x: 0, y: 0 }, ...fields } = {}) {
  return JSON.stringify({
    format: 0.3,
    resolution: { map_origin: origin, map_size: { x: 20, y: 16 }, pixels_per_grid: 10 },
    line_of_sight: [points([4, 6], [9, 6], [9, 8])],
    objects_line_of_sight: [],
    portals: [{ bounds: points([9, 8], [9, 9]), closed: true }],
    image: png(200, 160).toString("base64"),
    ...fields,
  });
}

/** A figure's photo of the usual size. */
export const photo = (seed) => `data:image/jpeg;base64,${btoa(`${seed} `.repeat(2500))}`;

export const withPhoto = (battle, art) => ({
  ...battle,
  figures: battle.figures.map((figure) => ({ ...figure, art })),
});
