# Written by `npm run generate` from src/interface/. Edit the declarations there.
name: Agent Outcomes
description: Accept rate, revert rate and cost per merge for each coding agent, from your repository's own history.
branding:
  icon: git-merge
  color: blue
inputs:
  command:
    description: One of report, check, stamp, import, guidance, combine.
    default: report
  token:
    description: The GitHub token. (report, check, stamp, import, guidance, combine)
    default: ${{ github.token }}
  repositories:
    description: owner/name, a list of them, or owner/*. Defaults to this repository. (report, check, stamp, import, guidance, combine)
  branch:
    description: "The branch that holds the ledger and the report. Default: agent-outcomes. (report, check, stamp, import, guidance, combine)"
  path:
    description: The ledger's folder on its branch. Defaults to its top, or to agent-outcomes on the default branch. (report, check, stamp, import, guidance, combine)
  ledger-repository:
    description: The repository that holds the ledger's branch. Defaults to this one. (report, check, stamp, import, guidance, combine)
  config:
    description: The configuration on the default branch, or for the CLI a local file. Defaults to .github/agent-outcomes.yml. (report, check, stamp, import, guidance, combine)
  window-days:
    description: "Count pull requests closed in this many days. Default: 90. (report, check, guidance, combine)"
  since:
    description: The first day to count, as 2026-03-01, in place of window-days. (report, check, combine)
  until:
    description: The last day to count. A report with until is written to out only. (report, check, combine)
  revert-evidence:
    description: "all, or strict to count back-references and corrections only. Default: all. (report, check, guidance, combine)"
  max-minutes:
    description: "Stop scanning after this long, and keep the progress. Default: 30. (report, check)"
  measure-lines:
    description: "Fetch the repository with git, to measure which lines stay and to read notes and checkpoints. Default: true. (report)"
  copilot-token:
    description: A user's token that may read Copilot's agent tasks, for their costs. (report)
  out:
    description: Write the files to this folder, and commit nothing. The CLI's default is agent-outcomes-report. (report, combine)
  from:
    description: A folder that report wrote with out, which needs no token. combine takes several, and searches below them. (check, guidance, combine)
  dry-run:
    description: "Do everything except write. Default: false. (report, stamp, import, combine)"
  rebuild:
    description: "Read GitHub afresh, and replace a damaged ledger. Default: false. (report)"
  max-revert-percent:
    description: Fail where an agent's revert rate is over this. (report, check, combine)
  min-accept-percent:
    description: Fail where an agent's accept rate is under this. (report, check, combine)
  max-rewrite-percent:
    description: Fail where more of an agent's merges than this lost over half of their lines within 30 days. (report, check, combine)
  max-cost-per-merged:
    description: Fail where an agent's cost per merge is over this. (report, check, combine)
  min-merged:
    description: "Judge a figure only with this many pull requests behind it. Default: 20. (report, check, combine)"
  confidence:
    description: Fail on a rate only when an exact test is this sure. 95 is advised. (report, check, combine)
  agents:
    description: Judge only these agents. (report, check, combine)
  roles:
    description: "Whose figures a limit judges: author, assisted or both. Defaults to author where one pull request is judged, else to both. (report, check, combine)"
  judge-by:
    description: "agent, workflow or model. One with too little record is judged as its agent. Default: agent. (report, check, combine)"
  last:
    description: Judge only the last n decided pull requests of each. Caps min-merged. (report, check, combine)
  on-fail:
    description: "fail, or warn for the same verdict with a green step, to try a limit out. Default: fail. (report, check, combine)"
  scope:
    description: "On a pull-request event, judge its authoring agents (pull-request) or everyone (all). Default: pull-request. (check)"
  log:
    description: "An agent's log: files, folders or globs, one a line. (stamp)"
  pull-request:
    description: The pull request to stamp. In a workflow, defaults to the event's. (stamp)
  head-branch:
    description: The branch that the run pushed, where its pull request may not exist yet. (stamp)
  issue:
    description: The issue that the run's pull request will close. (stamp)
  to:
    description: "body, or ledger to keep the marker out of the pull request. Default: body. (stamp)"
  agent:
    description: Who did the work. Defaults to the log's agent. (stamp)
  role:
    description: author, assisted or reviewer. A workflow must state it on a person's pull request, unless a log shows it. (stamp)
  model:
    description: The model, for a log that names none. (stamp)
  harness:
    description: The tool that the agent ran in. Defaults to the log's. (stamp)
  workflow:
    description: The job's name in the report. Defaults to the workflow file's. (stamp, guidance)
  key:
    description: The track record to add to, or to read. In a workflow, defaults to workflow/job. (stamp, guidance)
  trial:
    description: A trial's name. guidance draws one of choose for it, and stamp records the run in it. (stamp, guidance)
  arm:
    description: "The arm of trial that was drawn: the output best of guidance. (stamp)"
  run:
    description: The run's identity. Defaults to the log's session, else to the workflow step. (stamp)
  matrix-leg:
    description: Tells a matrix's jobs apart in the default run, and in a trial's draw. (stamp, guidance)
    default: ${{ strategy.job-index }}
  cost:
    description: The cost in US dollars, in place of the log's. (stamp)
  cost-basis:
    description: "Where cost comes from: reported, priced or allocated. (stamp)"
  input-tokens:
    description: Input tokens, without cache. With model and no cost, tokens are priced. (stamp)
  output-tokens:
    description: Output tokens, with reasoning. (stamp)
  cache-read-tokens:
    description: Tokens read from cache. (stamp)
  cache-write-tokens:
    description: Tokens written to cache. (stamp)
  session:
    description: completed, abandoned, errored or unknown, in place of the log's. (stamp)
  edit-turns:
    description: Turns that edited a file. (stamp)
  one-shot-turns:
    description: Those of them that needed no retry. (stamp)
  gates-passed:
    description: The agent's own quality gates that passed. (stamp)
  gates-escalated:
    description: Those that it had to hand to a person. (stamp)
  handoff:
    description: approved or rejected, where someone screened the work. (stamp)
  tag:
    description: "good, meh or bad: a person's judgement, which overrides the session's outcome. (stamp)"
  file:
    description: "Bills to import, one a line: GitHub's usage reports, or a CSV with date, agent and usd. (import)"
  notes:
    description: "Append the key's last n outcomes. Default: 0. (guidance)"
  choose:
    description: Workflows, agents or models to rank, or a trial's arms. (guidance)
  turn:
    description: "A count of dispatches: it decides a trial's draw, and every fifth goes to a challenger. Defaults to the workflow's run number. (stamp, guidance)"
outputs:
  accept-percent:
    description: The accept rate of agent work as a plain number, or unknown. (report, check, combine)
  revert-percent:
    description: The revert rate of agent work as a plain number, or unknown. (report, check, combine)
  line-survival-percent:
    description: The share of agents' merged lines that stayed 30 days, or unknown. (report, check, combine)
  rewrite-percent:
    description: The share of agent merges that lost over half of their lines, or unknown. (report, check, combine)
  fix-percent:
    description: The share of agent merges with a follow-up fix, or unknown. (report, check, combine)
  alerts:
    description: The number of alerts in the report. (report, combine)
  cost-per-merged:
    description: US dollars for each merged agent pull request, or unknown. (report, check, combine)
  complete:
    description: true where the scan covers the whole window. Otherwise the figures are unknown. (report, check, combine)
  report-url:
    description: Where the committed report is. (report, combine)
  verdict:
    description: pass, fail, not-enough-data or incomplete, where a limit is set. (report, check, combine)
  cost:
    description: The stamped cost in US dollars, or unknown. (stamp)
  marker:
    description: The marker that was stamped. (stamp)
  guidance:
    description: The key's track record, for a prompt. Empty with no history. (guidance)
  rotting:
    description: true where health is rotting. (guidance)
  health:
    description: "The key's health: ok, rotting, recent-drop, failing-runs or unmerged. (guidance)"
  ranking:
    description: The candidates of choose as a JSON list, best first. (guidance)
  best:
    description: The first of them. In a trial, the arm that was drawn, or the winner. (guidance)
runs:
  using: node24
  main: dist/action/index.js
