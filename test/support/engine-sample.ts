import { row } from "./facts.js";
import { seeded, times } from "./histories.js";

/** 400 pull requests of two agents and of people, who differ in when, where and by whom they work. */
export function unevenRows() {
  const random = seeded(7);
  const upTo = (most) => Math.floor(random() * most);
  const luck = times(60, () => 0.3 * (random() - 0.5));
  return times(400, () => {
    const [age, person, part, added] = [31 + upTo(58), upTo(9), upTo(6), 1 + upTo(200)];
    const agent = random() < 0.3 ? [] : random() < 0.15 + age / 200 + part / 15 ? "a" : "b";
    const chance = 0.75 + luck[Math.floor(age / 7)] + luck[20 + person] + luck[40 + part] - (agent === "b" ? 0.1 : 0);
    const isMerged = random() < chance;
    return row({
      by: agent,
      age,
      outcome: isMerged ? "merged" : "closed",
      kind: random() < (agent === "a" ? 0.7 : 0.4) ? "fix" : "feature",
      person: person > 0 ? `p${person}` : undefined,
      folder: `src/part${part}/sub${upTo(2)}`,
      lines: isMerged ? { added, kept: random() < chance ? added : upTo(added) } : undefined,
    });
  });
}
