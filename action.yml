# Written by `npm run generate` from src/interface/. Edit the declarations there.
name: Agent Outcomes
description: Accept rate, revert rate and cost per merge for each coding agent, from your repository's own history.
branding:
  icon: git-merge
  color: blue
inputs:
  command:
    description: One of report, check, stamp, guidance, combine.
    default: report
  token:
    description: The GitHub token. (report, check, stamp, guidance, combine)
    default: ${{ github.token }}
  repositories:
    description: owner/name, a list of them, or owner/*. Defaults to this repository. (report, check, stamp, guidance, combine)
  branch:
    description: "The branch that holds the ledger and the report. Default: agent-outcomes. (report, check, stamp, guidance, combine)"
  path:
    description: Their folder on that branch. Defaults to its top, or to agent-outcomes on the default branch. (report, check, stamp, guidance, combine)
  ledger-repository:
    description: The repository that holds that branch. Defaults to this one. (report, check, stamp, guidance, combine)
  config:
    description: The configuration on the default branch, or for the CLI a local file. Defaults to .github/agent-outcomes.yml. (report, check, stamp, guidance, combine)
  window-days:
    description: "Count pull requests closed in this many days. Default: 90. (report, check, combine)"
  revert-evidence:
    description: "all, or strict to count back-references and corrections only. Default: all. (report, check, guidance, combine)"
  max-minutes:
    description: "Stop scanning after this long, and keep the progress. Default: 30. (report, check)"
  out:
    description: Write the files to this folder, and commit nothing. The CLI's default is agent-outcomes-report. (report, combine)
  from:
    description: A folder that report wrote with out. combine takes several, and searches below them. (check, guidance, combine)
  dry-run:
    description: "Do everything except write. Default: false. (report, stamp, combine)"
  rebuild:
    description: "Read GitHub afresh, and replace a damaged ledger. Default: false. (report)"
  max-revert-percent:
    description: Fail where an agent's revert rate is over this. (report, check, combine)
  min-accept-percent:
    description: Fail where an agent's accept rate is under this. (report, check, combine)
  max-cost-per-merged:
    description: Fail where an agent's cost per merge is over this. (report, check, combine)
  min-merged:
    description: "Judge a figure only with this many pull requests behind it. Default: 20. (report, check, combine)"
  confidence:
    description: Fail on a rate only when an exact test is this sure. 95 is advised. (report, check, combine)
  agents:
    description: Judge only these agents. (report, check, combine)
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
    description: author, assisted or reviewer. A workflow must state it on a person's pull request. (stamp)
  model:
    description: The model, for a log that names none. (stamp)
  harness:
    description: The tool that the agent ran in. Defaults to the log's. (stamp)
  workflow:
    description: The job's name in the report. Defaults to the workflow file's. (stamp, guidance)
  key:
    description: The track record to add to, or to read. In a workflow, defaults to workflow/job. (stamp, guidance)
  run:
    description: The run's identity. Defaults to the log's session, else to the workflow step. (stamp)
  matrix-leg:
    description: Tells a matrix's jobs apart in the default run. (stamp)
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
  notes:
    description: "Append the key's last n outcomes. Default: 0. (guidance)"
  choose:
    description: Workflows, agents or models to rank. (guidance)
  turn:
    description: A count of dispatches; every fifth goes to a newcomer. Defaults to the workflow's run number. (guidance)
outputs:
  accept-percent:
    description: The accept rate of agent work as a plain number, or unknown. (report, check, combine)
  revert-percent:
    description: The revert rate of agent work as a plain number, or unknown. (report, check, combine)
  cost-per-merged:
    description: US dollars for each merged agent pull request, or unknown. (report, check, combine)
  complete:
    description: true where the scan covers the whole window. Otherwise the three figures are unknown. (report, check, combine)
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
    description: true where the key has at least 3 recent merges and more than half were reverted. (guidance)
  ranking:
    description: The candidates of choose as a JSON list, best first. (guidance)
  best:
    description: The first of them. (guidance)
runs:
  using: node24
  main: dist/action/index.js
