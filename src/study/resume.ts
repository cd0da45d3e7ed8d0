import { InputError } from "../errors.ts";
import type { ModelSpec } from "../models/spec.ts";
import type { RunInfo } from "../store/store.ts";
import type { Design } from "./study.ts";

const byKey = <Item>(items: readonly Item[] | undefined, key: keyof Item) =>
  Object.fromEntries((items ?? []).map((item) => [item[key], item]));

/** What could change a result. Addresses, keys, limits, prices and the plan of analysis cannot. */
function essence({ study, prompts }: Pick<RunInfo<Design>, "study" | "prompts">): Record<string, unknown> {
  const { concurrency: _c, budget: _b, plan: _p, given: _g, repeats: _r, models, conditions, ...rest } = study;
  const { scenarios, items, pressures } = rest as {
    scenarios?: { id: string }[];
    items?: { id: string; image?: string }[];
    pressures?: string[];
  };
  const sampled = ({ provider, model, body, nativeReasoning, structuredOutput }: ModelSpec) => ({
    ...{ provider, body, nativeReasoning, structuredOutput },
    // A file can move; its fingerprint is compared instead.
    model: provider === "module" || provider === "local" ? model.split(/[/\\]/).at(-1) : model,
  });
  const kept = {
    ...rest,
    models: Object.fromEntries(Object.entries(models).map(([name, spec]) => [name, sampled(spec)])),
    conditions: byKey(
      conditions.map(({ factors: _, ...condition }) => condition),
      "name",
    ),
    scenarios: byKey(scenarios, "id"),
    items: byKey(
      items?.map(({ image: _, ...item }) => item),
      "id",
    ),
    pressures: Object.fromEntries((pressures ?? []).map((pressure) => [pressure, true])),
    prompts,
  };
  return JSON.parse(JSON.stringify(kept));
}

/** Collections that may grow. */
const open = ["models", "modules", "conditions", "scenarios", "charts", "items", "pressures", "prompts", "identities"];

function differences(before: unknown, after: unknown, path: string[] = []): string[] {
  const name = path.join(".");
  if (before === undefined && path.length === 2 && open.includes(path[0] as string)) return [];
  if (before && after && typeof before === "object" && typeof after === "object") {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) =>
      differences((before as Record<string, unknown>)[key], (after as Record<string, unknown>)[key], [...path, key]),
    );
  }
  if (before === after) return [];
  if (after === undefined) return [`${name} was removed`];
  const [was, is] = [JSON.stringify(before) ?? "not set", JSON.stringify(after)];
  return [was.length + is.length > 120 ? `${name} has changed` : `${name} was ${was} and is now ${is}`];
}

function refuse(run: string, found: string[]): void {
  if (found.length === 0) return;
  const list =
    found
      .slice(0, 8)
      .map((line) => `  - ${line}`)
      .join("\n") + (found.length > 8 ? `\n  - and ${found.length - 8} more` : "");
  throw new InputError(
    `${run} was started with a different study, and the results would not mix:\n${list}\nUndo the change, or give --out a new folder. Adding conditions, scenarios or repeats is fine.`,
  );
}

/** Refuses to resume a run with a study that would make its stored results wrong. */
export function requireSameStudy(
  run: string,
  stored: RunInfo<Design>,
  next: Pick<RunInfo<Design>, "study" | "prompts">,
): void {
  const fewer =
    next.study.repeats < stored.study.repeats
      ? [`repeats was ${stored.study.repeats} and is now ${next.study.repeats}`]
      : [];
  refuse(run, [...differences(essence(stored), essence(next)), ...fewer]);
}

/** Refuses to go on with other weights than the run began with. */
export function requireSameWeights(run: string, stored: Record<string, string>, next: Record<string, string>): void {
  refuse(run, differences({ identities: stored }, { identities: { ...stored, ...next } }));
}
