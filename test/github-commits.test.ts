import { describe, expect, test } from "vitest";
import { readRepository } from "../src/collect/github/repository.js";
import { GitHubClient } from "../src/github/client.js";
import { hostsFrom } from "../src/github/hosts.js";
import { SIGNATURE } from "../src/model/product.js";
import { BranchStore } from "../src/store/branch.js";
import { MINUTE } from "../src/util/time.js";
import { PASSING_FAULTS, SECONDARY_LIMITS } from "./fake/faults.js";
import { TOKEN } from "./fake/github.js";
import { FakeRepository } from "./fake/repository.js";
import { times } from "./support/histories.js";
import { world } from "./support/world.js";

const branch = "agent-outcomes";
const files = (count, bytes = 0) =>
  new Map(times(count, (index) => [`${index}.md`, `${SIGNATURE} ${index}`.padEnd(bytes)]));

async function setUp(settings) {
  const repo = new FakeRepository().write({ "first.txt": "1" }, branch);
  const { github } = await world(repo, settings);
  const open = async (deadline = Date.now() + MINUTE) => {
    const client = new GitHubClient(TOKEN, hostsFrom(github.env), Number.POSITIVE_INFINITY);
    const repository = await readRepository(client, repo.name, { branch });
    return new BranchStore(new GitHubClient(TOKEN, client.hosts, deadline), repository, { branch });
  };
  return { repo, github, open };
}

test.each([
  ["many files", files(450), {}],
  ["large files", files(4, 1_000_000), {}],
  ["files for a server that takes fewer at once", files(90), { mostTreeEntries: 30 }],
])("%s go in one commit of a few requests", async (_name, changes, settings) => {
  const { repo, github, open } = await setUp(settings);
  await (await open()).write(changes, "Write");
  expect([Object.keys(repo.files()).length, github.counts.commits]).toEqual([changes.size + 1, 1]);
  expect(github.counts.operations.filter((name) => name.startsWith("POST")).length).toBeLessThan(10);
});

describe("a file too large for a tree", () => {
  const text = `${SIGNATURE}${'"\\\n🙂'.repeat(300_000)}`;
  const large = new Map([["large.md", text]]);

  test("arrives as it was, with its length stated", async () => {
    const { repo, github, open } = await setUp();
    const uploads = [];
    github.routes.push(({ headers }, { pathname }, body) => {
      if (pathname.endsWith("git/blobs")) uploads.push(Number(headers["content-length"]) - body.length);
    });
    await (await open()).write(large, "Write");
    expect(repo.files()["large.md"] === text).toBe(true);
    expect(uploads).toEqual([0]);
  });

  test.each(["504", "dropped connection"])("is sent whole again after a %s", async (fault) => {
    const { repo, github, open } = await setUp();
    const replies = [PASSING_FAULTS[fault]];
    github.intercept = ({ operation }) => (operation === "POST git/blobs" ? replies.pop() : undefined);
    await (await open()).write(large, "Write");
    expect(repo.files()["large.md"] === text).toBe(true);
    expect(replies).toEqual([]);
  });

  test.each([
    [401, "Bad credentials", /token/],
    [403, "Resource not accessible by integration", /contents: write/],
  ])("is refused with advice on a %i", async (status, message, advice) => {
    const { github, open } = await setUp();
    github.intercept = ({ operation }) => (operation === "POST git/blobs" ? { status, body: { message } } : undefined);
    await expect((await open()).write(large, "Write")).rejects.toThrow(advice);
  });
});

test("a lost race is known by the branch having moved, whatever it is called", async () => {
  const { repo, open } = await setUp({ lostRace: "Reference update failed" });
  const store = await open();
  repo.write({ "theirs.txt": "2" }, branch);
  await store.write(files(1), "Write");
  expect(Object.keys(repo.files())).toEqual(["first.txt", "theirs.txt", "0.md"]);
});

test("the same words without a race are a refusal", async () => {
  const { github, open } = await setUp();
  const refusal = { status: 422, body: { message: "Reference update failed" } };
  github.intercept = ({ operation }) => (operation.startsWith("PATCH") ? refusal : undefined);
  await expect((await open()).write(files(1), "Write")).rejects.toThrow("Reference update failed");
});

test("twenty writers at once are all kept", async () => {
  const { repo, open } = await setUp();
  const stores = await Promise.all(times(20, () => open()));
  await Promise.all([...files(20)].map((file, index) => stores[index].write(new Map([file]), "Write")));
  expect(Object.keys(repo.files())).toHaveLength(21);
}, 120_000);

test("a commit goes ahead past the time limit, but waits no more than ten minutes past it", async () => {
  const { github, open } = await setUp();
  expect(await (await open(Date.now() - 9 * MINUTE)).write(files(1), "Write")).toBe(true);
  const store = await open(Date.now() - 9 * MINUTE);
  github.intercept = () => ({ ...SECONDARY_LIMITS["as 403"], headers: { "retry-after": "120" } });
  await expect(store.write(files(2), "Write")).rejects.toThrow("slow down");
});
