import picomatch from "picomatch";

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
/** Git tells binary files by their content. Knowing the usual ones by name as well means that none has to be opened. */
const BINARY =
  "png jpg jpeg gif webp avif ico pdf zip gz xz zst jar whl wasm exe dll so woff woff2 ttf mp3 mp4 mov webm";

/** Files whose lines never count, as patterns that git's attributes read the same way. */
export const UNCOUNTED_FILES = [...LOCK_FILES, ...SNAPSHOTS, ...BINARY.split(" ").map((ending) => `*.${ending}`)];

/** As in .gitignore: a pattern without a slash matches at any depth, and a folder stands for all that is in it. */
function globsOf(pattern: string): string[] {
  const typed = pattern.trim().replaceAll("\\", "/").replace(/\/+$/, "");
  const glob = typed.includes("/") ? typed.replace(/^\.?\//, "") : `**/${typed}`;
  return glob ? [glob, `${glob}/**`] : [];
}

/** Whether a file's lines count. Of `ignored`, the last pattern that matches decides, and one with `!` counts it again. */
export function pathRule(ignored: string[] = []): (path: string) => boolean {
  const options = { dot: true, nonegate: true, windows: false };
  const isUncounted = picomatch(
    UNCOUNTED_FILES.map((pattern) => (pattern.includes("/") ? pattern : `**/${pattern}`)),
    options,
  );
  const rules = ignored.map((pattern) => ({
    counts: pattern.startsWith("!"),
    matches: picomatch(globsOf(pattern.replace(/^!/, "")), options),
  }));
  const known = new Map<string, boolean>();
  return (path) => {
    const counts =
      known.get(path) ?? (!isUncounted(path) && (rules.findLast(({ matches }) => matches(path))?.counts ?? true));
    known.set(path, counts);
    return counts;
  };
}

export function isCountedLine(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}
