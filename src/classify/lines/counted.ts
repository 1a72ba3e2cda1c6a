import ignore from "ignore";

const LOCK_FILES = [
  "*.lock",
  "*.lockb",
  "*.lockfile",
  "*.lock.json",
  "*.lock.yml",
  "*.lock.hcl",
  "*-lock.json",
  "*-lock.yaml",
  "npm-shrinkwrap.json",
  "shrinkwrap.yaml",
  "Package.resolved",
  "Cartfile.resolved",
  "go.sum",
  "go.work.sum",
  "pylock.toml",
  "pylock.*.toml",
];
const SNAPSHOTS = ["*.snap", "*.snap.*", "*.snapshot", "*.ambr", "*.golden", "**/__snapshots__/**"];
/** Git detects binary files by content. Listing the usual extensions saves reading those files at all. */
const BINARY =
  "png jpg jpeg gif webp avif ico pdf zip gz xz zst jar whl wasm exe dll so woff woff2 ttf mp3 mp4 mov webm";

/** Files whose lines never count. Each pattern must mean the same in .gitignore and .gitattributes syntax. */
export const UNCOUNTED_FILES = [...LOCK_FILES, ...SNAPSHOTS, ...BINARY.split(" ").map((ending) => `*.${ending}`)];

/** Rewrites `./gen` and `gen\api`, which users mean as folders but which match nothing in .gitignore syntax. */
function asPattern(typed: string): string {
  return typed.replace(/^(!?)\.\//, "$1/").replace(/(?<=\w)\\(?=\w)/g, "/");
}

/** Whether a file's lines count. `ignored` are lines of a .gitignore. */
export function pathRule(ignored: string[] = []): (path: string) => boolean {
  const lists = [UNCOUNTED_FILES, ignored.map(asPattern)].map((patterns) =>
    ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns),
  );
  return (path) => !lists.some((list) => list.ignores(path));
}

/** Whether a line has a letter or a digit. If it is not valid UTF-8, any non-ASCII byte counts as a letter. */
export function isCountedLine(text: string): boolean {
  if (/[A-Za-z\d]/.test(text)) return true;
  return /[\x80-\xff]/.test(text) && /[\p{L}\p{N}\uFFFD]/u.test(Buffer.from(text, "latin1").toString());
}
