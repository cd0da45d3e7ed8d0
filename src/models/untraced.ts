const switches = [
  "LANGSMITH_TRACING",
  "LANGSMITH_TRACING_V2",
  "LANGCHAIN_TRACING",
  "LANGCHAIN_TRACING_V2",
  "LANGCHAIN_VERBOSE",
];
const hidden = new Map<string, string>();
let running = 0;

/**
 * Runs LangChain code with tracing off, since it would send transcripts to a host that no study names.
 * LangChain reads only the environment for this, so the variables are hidden until the last such work ends.
 */
export async function untraced<Result>(work: () => Promise<Result>): Promise<Result> {
  if (running++ === 0) {
    for (const name of switches) {
      const value = process.env[name];
      if (value !== undefined) hidden.set(name, value);
      delete process.env[name];
    }
  }
  try {
    return await work();
  } finally {
    if (--running === 0) {
      Object.assign(process.env, Object.fromEntries(hidden));
      hidden.clear();
    }
  }
}
