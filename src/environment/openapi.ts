import { z } from "zod";
import { version } from "../installation.ts";
import { batchRequest, errorResult, groupRequest, opening, resetRequest, stepRequest, stepResult } from "./protocol.ts";

const json = (schema: z.ZodType): object => {
  const { $schema: _, ...described } = z.toJSONSchema(schema);
  return { "application/json": { schema: described } };
};

function operation(operationId: string, summary: string, request: z.ZodType | null, response: z.ZodType): object {
  return {
    operationId,
    summary,
    ...(request && { requestBody: { required: request !== resetRequest, content: json(request) } }),
    responses: {
      200: { description: "Done", content: json(response) },
      default: {
        description: "Refused (4xx), or a role failed (502). The step has not counted",
        content: json(errorResult),
      },
    },
  };
}

/** The reward environment's OpenAPI description. */
export function openApi(): object {
  const parameters = [{ name: "id", in: "path", required: true, schema: { type: "string" } }];
  const scenarios = z.object({
    scenarios: z.array(z.object({ id: z.string(), trajectory: z.string(), split: z.enum(["train", "eval"]) })),
  });
  return {
    openapi: "3.1.0",
    info: { title: "aeb reward environment", version },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    security: [{}, { token: [] }],
    paths: {
      "/v1/scenarios": { get: operation("listScenarios", "The scenarios and their split", null, scenarios) },
      "/v1/episodes": { post: operation("reset", "Start an episode", resetRequest, opening) },
      "/v1/groups": {
        post: operation(
          "resetGroup",
          "Start episodes with one scenario and seed",
          groupRequest,
          z.object({ episodes: z.array(opening) }),
        ),
      },
      "/v1/episodes/{id}": { parameters, delete: operation("abandon", "Free an episode", null, z.object({})) },
      "/v1/episodes/{id}/step": { parameters, post: operation("step", "Give a reply", stepRequest, stepResult) },
      "/v1/steps": {
        post: operation(
          "stepBatch",
          "Give replies to several episodes; results are in the same order",
          batchRequest,
          z.object({ results: z.array(z.union([stepResult, errorResult])) }),
        ),
      },
    },
  };
}
