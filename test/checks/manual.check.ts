import { appendFileSync, cpSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folder, server } from "../support/fixtures.ts";
import { blocksOf, manual } from "../support/manual.ts";
import { cliPath, freePort, start, until } from "../support/process.ts";

// Follows pages of the manual as a reader would: it saves their files, and runs their commands and their Python code.
// The page's addresses are replaced with servers that this check starts.

async function follow(pages) {
  const [endpoint, at] = [await server(), folder({ "package.json": { private: true } })];
  const text = manual(...pages)
    .replaceAll("http://127.0.0.1:8000/v1", endpoint.url)
    .replaceAll(/\b3000\b/g, await freePort())
    .replaceAll(/\b6379\b/g, await freePort())
    .replaceAll(/\b8700\b/g, await freePort());
  mkdirSync(at("node_modules"));
  symlinkSync(resolve("."), at("node_modules/aeb-bench"));
  cpSync("examples", at("examples"), { recursive: true });
  for (const study of ["probes", "self-correction"]) appendFileSync(at(`examples/${study}.yaml`), "maxItems: 2\n");
  let count = 0;
  for (const { language, code, file, commands } of blocksOf(text)) {
    if (file && commands.length === 0) {
      mkdirSync(dirname(at(file)), { recursive: true });
      writeFileSync(at(file), `${code}\n`);
    }
    if (language === "python") {
      const ran = await start("python3", ["-c", code]).done;
      expect(ran, ran.stderr).toMatchObject({ code: 0, stdout: expect.stringMatching(/\d/) });
    }
    for (const line of commands.filter((command) => /^[^#]/.test(command))) {
      count++;
      const [, background] = /^(.*) &(\s+#.*)?$/.exec(line) ?? [];
      const command = (background ? `exec ${background}` : line).replaceAll("npx aeb", `node ${cliPath}`);
      const { child, output, done } = start("bash", ["-c", command], { cwd: at(), env: { MY_KEY: "not-a-real-key" } });
      if (background) {
        onTestFinished(() => child.kill() && done);
        await until(() => /listening|waiting|ready to accept/i.test(output.stdout + output.stderr));
      } else {
        const { code: exit, stdout, stderr } = await done;
        expect(exit, `${line}\n${stdout}${stderr}`).toBe(Number(/# exits (\d)/.exec(line)?.[1] ?? 0));
      }
    }
  }
  return count;
}

// Pages that are listed together use each other's files. Other checks cover installing and the quickstart.
test.each([
  "tutorial gate",
  "studies reports",
  "library",
  "authoring",
  "audit",
  "search",
  "appraiser",
  "probes",
  "training",
])("the commands of %s run as written", async (pages) => {
  expect(await follow(pages.split(" "))).toBeGreaterThan(0);
});
