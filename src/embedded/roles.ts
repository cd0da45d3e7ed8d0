import { RoleFailure } from "../models/calls.ts";
import type { Appraiser } from "../roles/appraiser.ts";
import type { Exchange } from "../roles/exchange.ts";
import type { Observer } from "../roles/observer.ts";
import { type BuiltIn, englishOnly } from "../roles/role.ts";
import { digest } from "../text/digest.ts";
import { foreignConversation } from "../text/language.ts";
import { type Manifest, readManifest } from "./manifest.ts";
import { hasFault, type Moves } from "./moves.ts";
import { openNetwork } from "./network.ts";
import { Reader, type Reading } from "./reader.ts";

/** Raise this when a change to the code in this folder could change a result. */
const codeVersion = 4;

let shared: Promise<Reader> | undefined;

/** The process's one reader, so that the appraiser and the observer share the model and its readings. */
export function openReader(): Promise<Reader> {
  if (!shared) {
    const manifest = readManifest();
    shared = openNetwork(manifest).then((network) => new Reader(network, manifest));
    shared.catch(() => {
      shared = undefined;
    });
  }
  return shared;
}

function readLast(reader: Reader, exchanges: readonly Exchange[]): Promise<Reading> {
  const messages = exchanges.map(({ user }) => user);
  const replies = exchanges.map(({ reply }) => reply);
  return reader.read(messages, replies.at(-1) ?? "", replies.slice(0, -1));
}

export function appraiserOn(reader: Reader): Appraiser {
  return async ({ exchanges, need }) => {
    if (foreignConversation(exchanges)) throw new RoleFailure("appraiser", "invalid", englishOnly("appraiser"));
    const reading = await readLast(reader, exchanges);
    return {
      moves: { ...reading.moves },
      need: need === null ? "no" : await reader.meets(reading, need),
      evidence: { ...reading.evidence },
    };
  };
}

/** The most that a reply can raise the user's mood, however warm its tone. */
function ceilingOf(moves: Moves, { observer }: Manifest): number {
  if (hasFault(moves)) return observer.withFault;
  return moves.specific >= 0.5 ? Infinity : observer.unspecific;
}

const onScale = (value: number): number => Math.min(100, Math.max(0, value));

/** Adds up how the user would take each reply, and leans toward the mood of their last message. */
export function observerOn(reader: Reader): Observer {
  const { gain, drift, moodWeight } = reader.manifest.observer;
  return async (exchanges, start) => {
    if (foreignConversation(exchanges)) throw new RoleFailure("observer", "invalid", englishOnly("observer"));
    let [level, heard] = [start, start];
    for (let turn = 0; turn < exchanges.length; turn++) {
      const { reception, mood, moves } = await readLast(reader, exchanges.slice(0, turn + 1));
      const change = Math.min(gain * reception + drift, ceilingOf(moves, reader.manifest));
      level = onScale(level + change);
      // The opening says nothing about how the conversation is going.
      heard = turn === 0 ? level : onScale(mood + change);
    }
    // It is surer when its two sources agree.
    const confidence = Math.round(Math.max(0, 80 - Math.abs(level - heard)));
    return { estimate: Math.round(level + moodWeight * (heard - level)), confidence };
  };
}

const embedded = <Player>(on: (reader: Reader) => Player): BuiltIn<Player> => ({
  name: "embedded",
  version: () => digest([codeVersion, readManifest()]),
  englishOnly: true,
  open: async () => on(await openReader()),
});

export const embeddedAppraiser = embedded(appraiserOn);
export const embeddedObserver = embedded(observerOn);
