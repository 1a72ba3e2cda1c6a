import type { RaisedAlert } from "../../measure/alerts/alerts.js";
import type { Compared } from "../../measure/comparisons/comparisons.js";
import { decidedIn } from "../../measure/figures.js";
import { statedPerKept } from "../../measure/stated.js";
import type { Comparison } from "../../model/comparison.js";
import { groupBy, present } from "../../util/collections.js";
import { integer, percent, plural, points, roughDollars } from "../../util/numbers.js";
import { clipped, listOfFirst } from "../../util/text.js";
import type { Block } from "../document.js";
import { unhealthyWorkflows } from "./attention.js";
import { FEW, type Finding, leadNouns, type Subject } from "./subject.js";

/** The first thing in a report: a sentence each on how agents compare, what they cost, and what needs attention. */

const MOST_NAMED = 3;
const PEOPLE = "work without an agent";

const VERDICTS: Partial<Record<Comparison["verdict"], [one: string, several: string]>> = {
  worse: ["does worse than", "do worse than"],
  mixed: ["is better in one way and worse in another than", "are better in one way and worse in another than"],
  better: ["does better than", "do better than"],
  "same-output-less-spend": ["costs less and is as good as", "cost less and are as good as"],
  "as-good-as": ["is as good as", "are as good as"],
};

const ALERTS: Record<RaisedAlert["kind"], (name: string) => string> = {
  "recent-drop": (name) => `${name} has got worse`,
  "failing-runs": (name) => `the runs of ${name} are failing`,
  "fewer-merges": (name) => `the fee for ${name} buys fewer merges`,
  "idle-fee": (name) => `a fee for ${name} was idle for a month or more`,
  stale: () => "open pull requests have gone stale",
  outsiders: () => "much agent work comes from forks that are not counted",
};

/** Builds the report's opening paragraph. An incomplete scan gets none, since its figures support no conclusion. */
export function answer(subject: Subject, findings: Finding[]): Block[] {
  if (!subject.summary.complete) return [];
  const hasWork = decidedIn(subject.lead.total.figures) > 0;
  const sentences = present([
    trialSentence(subject) ?? (hasWork && comparisonSentence(subject)),
    costSentence(subject, hasWork),
    attentionSentence(subject, findings),
  ]);
  return sentences.length > 0 ? [{ type: "lead", content: sentences.join(" ") }] : [];
}

/** A trial replaces the comparison sentence, since an experiment is stronger evidence. One with a verdict comes first. */
function trialSentence({ trials }: Subject): string | undefined {
  const trial = trials.find(({ result }) => result.verdict in VERDICTS) ?? trials[0];
  return trial && `Trial ${clipped(trial.result.name, 40)}: ${clipped(trial.headline, 400)}`;
}

function comparisonSentence(subject: Subject): string {
  const { comparisons, leadsWithPushes, overall } = subject;
  const ofLead = comparisons.filter(({ comparison: { pushes = false } }) => pushes === leadsWithPushes);
  const leading = againstPeople(ofLead, overall) ?? betweenAgents(ofLead);
  if (leading) return `Like for like, ${leading}.`;
  const others = comparisons.filter((one) => !ofLead.includes(one));
  const other = againstPeople(others) ?? betweenAgents(others);
  return other ? `In ${leadsWithPushes ? "pull requests" : "pushes"}, like for like, ${other}.` : rawFigures(subject);
}

/** A clause for each verdict against work without an agent. */
function againstPeople(compared: Compared[], overall?: Compared): string | undefined {
  const byVerdict = groupBy(
    compared.filter(({ isAgainstBaseline, comparison }) => isAgainstBaseline && comparison.verdict in VERDICTS),
    ({ comparison }) => comparison.verdict,
  );
  // Many small agents can differ from people together although none does alone, and one good agent must not hide that.
  const hasOwnClause = overall && (overall.comparison.within === null || byVerdict.size === 0);
  const clauses = Object.entries(VERDICTS).flatMap(([verdict, [one, several]]) => {
    const found = byVerdict.get(verdict as Comparison["verdict"]);
    if (found) {
      const names = found.map(({ a }) => clipped(a.name, 40));
      return {
        start: `${listOfFirst(names, MOST_NAMED, "other agent")} ${names.length > 1 ? several : one}`,
        end: marginInWords(found),
      };
    }
    return hasOwnClause && overall.comparison.verdict === verdict
      ? { start: `agents taken together ${several}`, end: marginInWords([overall]) }
      : [];
  });
  const texts = clauses.map(({ start, end }, index) =>
    index === 0 ? `${start} ${PEOPLE}${end}` : start.replace(/ (than|as)$/, "") + end,
  );
  return texts.join(", while ") || undefined;
}

/** “As good” allows for being a little worse, so it is never said without how much. */
function marginInWords(found: Compared[]): string {
  const isAsGood = found.every(({ comparison }) =>
    ["as-good-as", "same-output-less-spend"].includes(comparison.verdict),
  );
  const most = Math.max(...found.map(({ comparison }) => comparison.within ?? 0));
  return isAsGood && most > 0 ? ` (within ${points(most)})` : "";
}

function betweenAgents(compared: Compared[]): string | undefined {
  const decided = compared.filter(({ comparison }) => comparison.verdict in VERDICTS);
  const found = decided.find(({ comparison }) => comparison.verdict !== "as-good-as") ?? decided[0];
  if (!found) return undefined;
  const { dimension, verdict, a, b } = found.comparison;
  const what = dimension === "agent" ? "" : `the ${dimension} `;
  return `${what}${clipped(a.name, 40)} ${VERDICTS[verdict]?.[0]} ${clipped(b.name, 40)}${marginInWords([found])}`;
}

/** The fallback for when no comparison has a verdict: it quotes one unadjusted rate, or says that it is too early. */
function rawFigures(subject: Subject): string {
  const [own, people] = [subject.lead.total.figures, subject.lead.baseline.figures];
  const [one, several] = own.acceptRate === null ? leadNouns(subject) : ["pull request", "pull requests"];
  const size = plural(decidedIn(own), one, several);
  if (decidedIn(own) < FEW) return `With ${size} by agents, it is too early to compare them.`;
  // Only changes that are 30 days old have a line survival, and they may be a small part of the work.
  const rates = present([
    own.settled >= FEW &&
      (["lineSurvival", `of their lines stayed in ${integer(own.settled)} measured changes`] as const),
    own.acceptRate !== null && (["acceptRate", "of their pull requests were accepted"] as const),
  ]);
  const reverts = ["revertRate", `of their ${leadNouns(subject)[1]} were reverted`] as const;
  const [field, what] = [...rates, reverts].find(([name]) => people[name] !== null) ?? rates[0] ?? reverts;
  const base = field === "lineSurvival" ? ` in ${integer(people.settled)}` : "";
  return people[field] === null
    ? `Agents made ${size}, and ${percent(own[field])} ${what}, with no other work to compare that with.`
    : `It is not yet clear how agents compare with ${PEOPLE}: ${percent(own[field])} ${what}, against ${percent(people[field])}${base}.`;
}

function costSentence({ summary, isClone }: Subject, hasWork: boolean): string | false {
  const { total } = summary.period;
  if (!total.stated) return hasWork && "What agents cost is not recorded.";
  const { usd, is, atApiRates } = total.stated;
  const whose = summary.localSessions
    ? "Counting one machine's sessions, agents' work"
    : isClone
      ? "Agents' merged work"
      : "Agents' work";
  const amount = `${is === "least" ? "at least " : is === "estimate" ? "about " : ""}${roughDollars(usd)}`;
  const perKept = statedPerKept(total);
  const each = perKept === null ? "" : `, or ${roughDollars(perKept)} for each change that stayed in`;
  const rates = atApiRates === 0 ? "" : atApiRates < usd * 0.99 ? ", partly at API rates" : " at API rates";
  const unknown =
    total.withCost < decidedIn(total)
      ? `cost is known for only ${integer(total.withCost)} of ${plural(decidedIn(total), "change")}`
      : "some costs are unknown";
  return `${whose} cost ${amount}${rates}${is === "least" ? `, and ${unknown}` : each}.`;
}

function attentionSentence(subject: Subject, [first]: Finding[]): string | false {
  // Where a trial has taken the first sentence, this is the only place for an agent that does worse than people.
  const { trials, comparisons, overall } = subject;
  const isWorse = ({ comparison }: Compared): boolean => trials.length > 0 && comparison.verdict === "worse";
  const matters = [
    ...present([againstPeople(comparisons.filter(isWorse), overall && isWorse(overall) ? overall : undefined)]),
    ...unhealthyWorkflows(subject).map(
      ({ name, figures }) =>
        `most of ${clipped(name, 40)}'s recent ${figures.rotting ? "merges were reverted" : "pull requests were closed"}`,
    ),
    ...subject.alerts.map(({ kind, name, title }) => ALERTS[kind]?.(clipped(name, 40)) ?? title),
  ];
  const more = matters.length > MOST_NAMED ? `; and ${plural(matters.length - MOST_NAMED, "more thing")} below` : "";
  if (matters.length > 0) return `What needs attention: ${matters.slice(0, MOST_NAMED).join("; ")}${more}.`;
  // The top finding is repeated here only if over one change is at stake. Anything less is too minor to lead with.
  return first !== undefined && first.stake > 1 && first.title;
}
