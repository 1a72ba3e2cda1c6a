import type { RaisedAlert } from "../../measure/alerts/alerts.js";
import type { Compared } from "../../measure/comparisons/comparisons.js";
import { decidedIn } from "../../measure/figures.js";
import { statedPerKept } from "../../measure/stated.js";
import type { Comparison } from "../../model/comparison.js";
import { groupBy, present } from "../../util/collections.js";
import { percent, plural, roughDollars } from "../../util/numbers.js";
import { clipped, listOfWords } from "../../util/text.js";
import type { Block } from "../document.js";
import { unhealthyWorkflows } from "./attention.js";
import type { Finding } from "./subject.js";
import { FEW, leadNouns, type Subject } from "./subject.js";

/** The first thing in a report: a sentence each on how agents compare, what they cost, and what needs attention. */

const MOST_NAMED = 3;
const PEOPLE = "work without an agent";

const VERDICTS: Partial<Record<Comparison["verdict"], [one: string, several: string]>> = {
  worse: ["does worse than", "do worse than"],
  mixed: ["is better in one way and worse in another than", "are better in one way and worse in another than"],
  better: ["does better than", "do better than"],
  "same-output-less-spend": ["is as good as, and costs less than,", "are as good as, and cost less than,"],
  "as-good-as": ["is as good as", "are as good as"],
};

const ALERTS: Record<RaisedAlert["kind"], (name: string) => string> = {
  "recent-drop": (name) => `${name} has got worse`,
  "failing-runs": (name) => `the runs of ${name} are failing`,
  "fewer-merges": (name) => `the fee for ${name} buys fewer merges`,
  "idle-fee": (name) => `${name} is paid for, with no merge`,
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

function named(names: string[]): string {
  const rest = names.length - MOST_NAMED;
  return listOfWords([...names.slice(0, MOST_NAMED), ...(rest > 0 ? [plural(rest, "other agent")] : [])]);
}

/** Reports the first trial. It replaces the comparison sentence, since an experiment is stronger evidence. */
function trialSentence({ trials }: Subject): string | undefined {
  const [trial] = trials;
  return trial && `Trial ${clipped(trial.result.name, 40)}: ${clipped(trial.headline, 400)}`;
}

function comparisonSentence(subject: Subject): string {
  const { comparisons, leadsWithPushes, overall } = subject;
  const decided = comparisons.filter(
    ({ comparison: { verdict, pushes = false } }) => verdict in VERDICTS && pushes === leadsWithPushes,
  );
  const byVerdict = groupBy(
    decided.filter(({ isAgainstBaseline }) => isAgainstBaseline),
    ({ comparison }) => comparison.verdict,
  );
  const clauses = Object.entries(VERDICTS).flatMap(([verdict, [one, several]]) => {
    const names = byVerdict.get(verdict as Comparison["verdict"])?.map(({ a }) => clipped(a.name, 40));
    return names ? `${named(names)} ${names.length > 1 ? several : one}` : [];
  });
  const [first, ...others] = clauses;
  const rest = others.map((clause) => clause.replace(/ (than|as)$/, ""));
  if (first) return `Like for like, ${[`${first} ${PEOPLE}`, ...rest].join(", while ")}.`;
  const together = overall && VERDICTS[overall.comparison.verdict];
  if (together) return `Like for like, agents taken together ${together[1]} ${PEOPLE}.`;
  return betweenAgents(decided) ?? rawFigures(subject);
}

function betweenAgents(decided: Compared[]): string | undefined {
  const found = decided.find(({ judged }) => judged.verdict !== "as-good-as") ?? decided[0];
  const words = found && VERDICTS[found.comparison.verdict];
  return words && `Like for like, ${clipped(found.a.name, 40)} ${words[0]} ${clipped(found.b.name, 40)}.`;
}

/** The fallback for when no comparison has a verdict: it quotes one unadjusted rate, or says that it is too early. */
function rawFigures(subject: Subject): string {
  const [own, people] = [subject.lead.total.figures, subject.lead.baseline.figures];
  const [one, several] = own.acceptRate === null ? leadNouns(subject) : ["pull request", "pull requests"];
  const size = plural(decidedIn(own), one, several);
  if (decidedIn(own) < FEW) return `With ${size} by agents, it is too early to compare them.`;
  const [field, what] =
    own.settled >= FEW
      ? (["lineSurvival", "of their lines stayed"] as const)
      : own.acceptRate === null
        ? (["revertRate", `of their ${several} were reverted`] as const)
        : (["acceptRate", "of their pull requests were accepted"] as const);
  return people[field] === null
    ? `Agents made ${size}, and ${percent(own[field])} ${what}, with no other work to compare that with.`
    : `It is not yet clear how agents compare with ${PEOPLE}: ${percent(own[field])} ${what}, against ${percent(people[field])}.`;
}

function costSentence({ summary, isClone }: Subject, hasWork: boolean): string | false {
  const { total } = summary.period;
  if (!total.stated) return hasWork && "What they cost is not recorded.";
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
  return `${whose} cost ${amount}${rates}${is === "least" ? ", and some costs are unknown" : each}.`;
}

function attentionSentence(subject: Subject, [first]: Finding[]): string | false {
  const matters = [
    ...unhealthyWorkflows(subject).map(
      ({ name, figures }) => `most of the work of ${clipped(name, 40)} is ${figures.rotting ? "reverted" : "closed"}`,
    ),
    ...subject.alerts.map(({ kind, name, title }) => ALERTS[kind]?.(clipped(name, 40)) ?? title),
  ];
  const more = matters.length > MOST_NAMED ? `; and ${plural(matters.length - MOST_NAMED, "more thing")} below` : "";
  if (matters.length > 0) return `What needs attention: ${matters.slice(0, MOST_NAMED).join("; ")}${more}.`;
  // The top finding is repeated here only if over one change is at stake. Anything less is too minor to lead with.
  return first !== undefined && first.stake > 1 && first.title;
}
