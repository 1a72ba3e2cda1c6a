import { decidedIn } from "../../measure/figures.js";
import { selected } from "../../measure/selections.js";
import { acceptRateWithStale } from "../../measure/stated.js";
import { oldCloneEnd } from "../../measure/trends.js";
import { docsUrl } from "../../model/product.js";
import { present } from "../../util/collections.js";
import { integer, percent, plural } from "../../util/numbers.js";
import { dateOf } from "../../util/time.js";
import { LANDED, PUSHED, QUALITY, SPEND } from "../columns.js";
import { type Block, code, link, paragraph, smallPrint, strong } from "../document.js";
import { afterMergeLegend } from "./after-merge.js";
import { linksTo } from "./change-links.js";
import type { Subject } from "./subject.js";
import { figureTable, totalRow } from "./tables.js";

const LEGEND =
  "Accept is the share of decided pull requests that merged; reject, those closed with changes requested; gate, quality gates passed and escalated. A dash means unknown or none recorded.";

const ROLES =
  "Author is an agent's work on its own. Assisted is a person's work with it, which they screened before opening.";

const CLONE_LIMITS =
  "A clone holds only what was merged, so closed pull requests, accept rate, reviews and checks are unknown, and rebase merges show as pushes. Run the Action, or the CLI with a token, to get them.";

const PUSHES = "Pushes are commits that no pull request landed. They have no accept rate, and no limit judges them.";

/** The first tables, and what a reader must know to read them rightly. */
export function headline(subject: Subject, isRollUp: boolean, most: number): Block[] {
  const [pulls, pushes] = [pullRequestTables(subject, isRollUp, most), pushTable(subject, most)];
  return [
    ...(subject.leadsWithPushes ? [...pushes, ...pulls] : [...pulls, ...pushes]),
    ...(subject.isClone || subject.leadsWithPushes ? afterMergeLegend(subject) : []),
    ...present([
      baselineTrust(subject),
      apiRates(subject),
      subject.isClone && smallPrint(CLONE_LIMITS, cloneAge(subject)),
      noAgents(subject),
    ]),
  ];
}

function pullRequestTables(subject: Subject, isRollUp: boolean, most: number): Block[] {
  const { groups, byRole, isClone } = subject;
  const { total, baseline } = subject.summary;
  const hasPulls = isClone ? decidedIn(total) > 0 : byRole.length > 0;
  if (!hasPulls && (decidedIn(baseline) === 0 || subject.leadsWithPushes)) return [];
  const footer = [...totalRow({ total: groups.total, agents: byRole }), groups.baseline];
  const columns = isClone ? LANDED : QUALITY;
  const legend = present([
    !isClone && LEGEND,
    byRole.some((group) => "role" in group) && ROLES,
    !isClone &&
      total.mergedOnly > 0 &&
      `Accept rates leave out ${plural(total.mergedOnly, "agent merge")} known only from evidence that a closed pull request cannot have, such as a squash message.`,
  ]);
  return [
    ...(isRollUp && groups.period.agents.length > 0
      ? figureTable(
          {
            first: "agent",
            columns: SPEND,
            rows: groups.period.agents,
            footer: totalRow(groups.period),
            keepsColumns: true,
          },
          most,
        )
      : []),
    ...figureTable({ first: "agent", columns, rows: byRole, footer, keepsColumns: !isClone }, most),
    ...present([legend.length > 0 && smallPrint(legend.join(" ")), stale(subject)]),
  ];
}

function pushTable({ groups: { pushes }, isClone }: Subject, most: number): Block[] {
  const agents = pushes.by.agent;
  if (agents.length === 0) return [];
  const footer = [...totalRow({ total: pushes.total, agents }), pushes.baseline];
  return [
    ...figureTable({ first: "pushes by", columns: PUSHED, rows: agents, footer }, most),
    ...(isClone ? [] : [smallPrint(PUSHES)]),
  ];
}

/** For the `no agent` row that leads the report. */
function baselineTrust({ summary, leadsWithPushes, lead }: Subject): Block | false {
  const all = decidedIn(lead.baseline.figures);
  const byUsers = summary.baselineByAgentUsers[leadsWithPushes ? "pushes" : "pullRequests"];
  const changes = leadsWithPushes ? plural(all, "push", "pushes") : plural(all, "pull request");
  return (
    byUsers > 0 &&
    smallPrint(
      `People who also use agents made ${integer(byUsers)} of the ${changes} with no agent (${percent(byUsers / all)}). Any agent work that they left unmarked is in that row, and narrows any gap.`,
    )
  );
}

function apiRates({ items }: Subject): Block | false {
  const entries = items.flatMap((item) => item.entries).filter(({ usd }) => usd > 0);
  const [some, all] = [entries.some((entry) => entry.isAtApiRates), entries.every((entry) => entry.isAtApiRates)];
  return (
    some &&
    smallPrint(
      `${all ? "Dollars" : "Dollars that agents count themselves"} are at API rates, which a subscription does not pay. For one, set a `,
      link("flat fee", `${docsUrl("recording-cost")}#flat-fees`),
      ".",
    )
  );
}

function cloneAge(subject: Subject): string {
  const newest = oldCloneEnd(subject);
  if (!newest) return "";
  return ` This one's newest commit is from ${dateOf(newest)}, and a change's age is counted up to then.`;
}

function stale(subject: Subject): Block | undefined {
  const { total } = subject.summary;
  if (!total.stale) return undefined;
  const [now, closed] = [percent(total.acceptRate), percent(acceptRateWithStale(total))];
  const effect = now === closed ? `still be ${now}` : `be ${closed}${total.acceptRate === null ? "" : `, not ${now}`}`;
  return smallPrint(
    `${plural(total.stale, "open agent pull request has", "open agent pull requests have")} had no new commit for 30 days. Counting those as closed, the accept rate would ${effect}.`,
    linksTo(subject, "Stale", selected(subject.groups.total, "stale")),
  );
}

function noAgents({ summary, items, byRole }: Subject): Block | undefined {
  const { complete, pushes, untrusted, reviewers } = summary;
  if (!complete || byRole.length + pushes.agents.length > 0) return undefined;
  if (items.length === 0)
    return paragraph("To look further back, raise ", code("window-days"), " or give ", code("since"), ".");
  return paragraph(
    strong(untrusted.length + reviewers.length > 0 ? "No counted change is an agent's." : "No agent work was found."),
    " Well-known agents are recognised by themselves. For any other, put a line such as “Agent: fixer” in the pull request's body, add the label agent:fixer, or describe its marks in .github/agent-outcomes.yml. See ",
    link("Attribution", docsUrl("attribution")),
    ".",
  );
}
