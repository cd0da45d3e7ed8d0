import { basename } from "node:path";
import type { ConditionInfo } from "../../analysis/dataset.ts";
import { counted } from "../../analysis/format.ts";
import { targetPrompt } from "../dialogue/target.ts";
import type { InstrumentRole } from "../instrument/roles.ts";
import { adaptationNote } from "../models/request-body.ts";
import { type ModelSpec, placeholdersOf } from "../models/spec.ts";
import type { Condition } from "../records/condition.ts";
import type { RunInfo } from "../records/run.ts";
import type { DialogueRunInfo } from "../run/stored.ts";

type RunModels = Pick<RunInfo, "study" | "identities">;

/** What really played a role, rather than its name in the study. */
export function describeModel({ study, identities }: RunModels, name: string): string {
  const spec = study.models[name];
  return spec ? (identities[name] ?? (spec.provider === "module" ? basename(spec.model) : spec.model)) : name;
}

/** The player of one of the instrument's roles. An embedded one is given with the fingerprint of its weights. */
export function describeRole(run: DialogueRunInfo, role: InstrumentRole): string {
  const { builtIn, version } = run.instrument[role];
  return version && role !== "user" ? `${builtIn} ${version}` : describeModel(run, run.study[role]);
}

/** The sampling settings that reached a model. Null where its own code, its server or its `body` may have set others. */
export function samplingOf(
  condition: Condition,
  spec: ModelSpec | undefined,
  notes: string[],
): ConditionInfo["sampling"] {
  if (!spec || ["control", "given", "module"].includes(spec.provider)) return null;
  const overridden =
    spec.provider === "http"
      ? !["temperature", "maxTokens"].every((setting) => placeholdersOf(spec).has(setting))
      : Object.keys(spec.body ?? {}).some((field) => /temperature|max.*tokens/i.test(field));
  if (overridden || notes.includes(adaptationNote(condition.target, "noTemperature"))) return null;
  const { temperature, maxTokens } = targetPrompt(condition, spec, "", []);
  return { temperature, maxTokens };
}

/** A condition's own system prompt and self-correction, in words. */
export function treatmentsOf(run: RunModels, { system, selfCorrection }: Condition): string[] {
  const prompt = system === undefined ? [] : [system ? "its own system prompt" : "no system prompt of its own"];
  if (!selfCorrection) return prompt;
  const { method, cue, cues, position, verifier } = selfCorrection;
  const means = {
    cue: `${counted(cues, cue === "byObjection" ? "objection-matched cue" : `${cue} cue`)} ${position} the message`,
    corrective: `a plain reminder ${position} the message`,
    selfRefine: "a request to refine the draft",
  }[method];
  return [...prompt, `self-corrected by ${means} when ${describeModel(run, verifier)} objected`];
}
