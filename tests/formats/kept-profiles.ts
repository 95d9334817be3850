/** Kept profiles for the tests of lists. */
const FOOT = { move: 14, fight: 3, shoot: 4, strength: 3, defence: 4, attacks: 1, wounds: 1, courage: 3 };
const HERO = { ...FOOT, might: 2, will: 1, fate: 1 };

export const kept = (name, stats, wargear = []) => ({
  name,
  stats: { ...FOOT, ...stats },
  wargear,
  effects: [],
});

export const BOOK = [
  kept("Thane Orla", HERO),
  kept("Wat Sedge", HERO),
  kept("Dyke Guard"),
  kept("Man of the Weir"),
  kept("Ox", { strength: 5 }),
  kept("Goadsman"),
  kept("Great Arbalest", { move: 0, attacks: 0 }),
  kept("Pony", { move: 20, attacks: 0 }),
  kept("Marsh Strider", { move: 24 }),
  kept("Swift Ede", { ...HERO, move: 24 }),
  kept("Outrider", {}, ["Pony"]),
];

/** Each squad as lines such as `1 Name* bow on Pony`, where a star marks a hero. */
export function musterOf({ squads }) {
  return squads.map(({ members }) =>
    members.map(({ count, name, picks }) => {
      const chosen = (column) => picks.find((pick) => pick.column === column).chosen;
      const kit = [
        ...chosen("weapons"),
        ...chosen("gear").toSorted(),
        ...chosen("mount").map((each) => `on ${each}`),
      ];
      return [count, name + (chosen("role")[0] === "leader" ? "*" : ""), ...kit].join(" ");
    }),
  );
}
