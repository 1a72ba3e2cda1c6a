import { DIFF_LIMITS } from "../../model/after-merge.js";
import type { CommitRange, FilePatch, Patch } from "../../model/patch.js";
import { present, unique } from "../../util/collections.js";
import type { BareCopy } from "./bare-copy.js";
import { heldOf } from "./blobs.js";
import { fieldsOf, type GitPlace, startGit } from "./git.js";
import { END_OF_PATCH, type ParsedFile, PatchParser } from "./patch-parser.js";

type Counts = (path: string) => boolean;

const COMPARE = ["diff-tree", "--stdin", "--always", "--root", "-r", "--ignore-submodules=all"];
const AS_PATCH = ["-p", "-U0", "-w", "-M", "-l1000", "--full-index", "--no-ext-diff", "--no-textconv"];
/** Git calls a file binary that has a NUL this near its start. */
const SNIFFED_BYTES = 8000;
/** Missing files are excluded on the command line, so a commit that lacks more than this many is not read at all. */
const MOST_LEFT_OUT = 100;

function inputFor(spans: CommitRange[]): string {
  return spans.map(({ commit, parent }) => `${present([commit, parent]).join(" ")}\n${END_OF_PATCH}\n`).join("");
}

/** One patch for each span, in order and one at a time. What cannot be read is marked so, and the rest still is. */
export async function* readPatches(copy: BareCopy, spans: CommitRange[], counts: Counts): AsyncGenerator<Patch> {
  let done = 0;
  for await (const patch of stream(copy, spans, counts)) {
    done++;
    yield patch;
  }
  if (done < spans.length) yield* readAroundGaps(copy, spans.slice(done), counts);
}

/** Ends early if git exits, which it does at the first missing object. */
async function* stream(
  copy: BareCopy,
  spans: CommitRange[],
  counts: Counts,
  leftOut: string[] = [],
): AsyncGenerator<Patch> {
  if (spans.length === 0) return;
  const paths = leftOut.map((path) => `:(exclude,literal)${path}`);
  const { stdout, exit, stop } = startGit(copy, [...COMPARE, ...AS_PATCH, "--", ...paths], inputFor(spans));
  const parser = new PatchParser(counts);
  try {
    for await (const text of stdout.setEncoding("latin1")) {
      for (const patch of parser.write(text)) {
        await tellBinaryFromLarge(copy, patch.files);
        yield patch;
      }
    }
  } finally {
    stop();
    await exit;
  }
  copy.checkTime();
}

async function tellBinaryFromLarge(copy: BareCopy, files: ParsedFile[]): Promise<void> {
  const binary = files.filter(({ isBinary, isUncounted }) => isBinary && !isUncounted);
  if (binary.length === 0) return;
  const objects = await copy.describe(binary.map(({ blob = "" }) => blob));
  for (const [index, file] of binary.entries()) {
    const object = objects[index];
    const isLarge = file.to !== undefined && object !== undefined && object.size > DIFF_LIMITS.fileBytes;
    if (isLarge && !(await startsAsBinary(copy, object.oid))) file.gap = "too-large";
    else file.isUncounted = true;
  }
}

async function startsAsBinary(copy: BareCopy, blob: string): Promise<boolean> {
  const { stdout, exit, stop } = startGit(copy, ["cat-file", "blob", blob]);
  let start = Buffer.alloc(0);
  for await (const chunk of stdout) {
    start = Buffer.concat([start, chunk]);
    if (start.length >= SNIFFED_BYTES) break;
  }
  stop();
  await exit;
  copy.checkTime();
  return start.subarray(0, SNIFFED_BYTES).includes(0);
}

interface ChangedFile extends FilePatch {
  path: string;
  blobs: string[];
}

/** The files that each span changes, from trees alone. The list ends early at a tree or a commit that the clone lacks. */
export async function listFiles(place: GitPlace, spans: CommitRange[]): Promise<ChangedFile[][]> {
  const { stdout, exit } = startGit(place, [...COMPARE, "--raw", "-z", "--no-renames"], inputFor(spans));
  const listed: ChangedFile[][] = [];
  let files: ChangedFile[] = [];
  let heading: string | undefined;
  for await (const fields of fieldsOf(stdout)) {
    for (const field of fields) {
      if (heading !== undefined) {
        const [, , before = "", after = "", status] = heading.split(" ");
        const [from, to] = [status === "A" ? undefined : field, status === "D" ? undefined : field];
        files.push({ path: field, from, to, hunks: [], blobs: [before, after].filter((oid) => /[^0]/.test(oid)) });
        heading = undefined;
      } else if (field.startsWith(":")) heading = field;
      else if (field.startsWith(`${END_OF_PATCH}\n`)) {
        listed.push(files);
        files = [];
      }
    }
  }
  await exit;
  return listed;
}

/** The files of each span, and those of them that a partial clone lacks. Both end early as `listFiles` does. */
export async function listWithGaps(
  place: GitPlace,
  spans: CommitRange[],
): Promise<{ listed: ChangedFile[][]; lacking: ChangedFile[][] }> {
  const listed = await listFiles(place, spans);
  const held = await heldOf(place, unique(listed.flat().flatMap((file) => file.blobs)));
  const lacking = listed.map((files) => files.filter((file) => file.blobs.some((oid) => !held.has(oid))));
  return { listed, lacking };
}

/** Reads patches from a partial clone. It lists the missing files first, to avoid restarting git for every commit. */
async function* readAroundGaps(copy: BareCopy, spans: CommitRange[], counts: Counts): AsyncGenerator<Patch> {
  const { listed, lacking } = await listWithGaps(copy, spans);
  copy.checkTime();
  const whole = stream(
    copy,
    spans.filter((_, index) => lacking[index]?.length === 0),
    counts,
  );
  const unread = ({ from, to, path }: ChangedFile): FilePatch =>
    counts(path) ? { from, to, hunks: [], gap: "missing" } : { from, to, hunks: [], isUncounted: true };
  try {
    for (const [index, span] of spans.entries()) {
      const [files, lacked] = [listed[index], lacking[index]];
      if (!files || !lacked) {
        yield { files: [], isMissing: true };
        continue;
      }
      let read: Patch | undefined;
      if (lacked.length === 0) read = (await whole.next()).value;
      else if (lacked.length < files.length && lacked.length <= MOST_LEFT_OUT) {
        const leftOut = lacked.map(({ path }) => path);
        for await (const patch of stream(copy, [span], counts, leftOut)) read = patch;
      }
      yield { files: read ? [...read.files, ...lacked.map(unread)] : files.map(unread) };
    }
  } finally {
    await whole.return(undefined);
  }
}
