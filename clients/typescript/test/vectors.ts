// The shared verdict vectors, for Node and for the browser.

import { equals, fromJson, type JsonValue } from "@bufbuild/protobuf";
import { NotGenuineError, type SignedRpc, Verifier } from "rummy-referee";
import { type EnvelopeJson, type JwkJson, RefereeService } from "rummy-referee/v1";

export interface Vector {
  name: string;
  rpc: string;
  request: object;
  verdict: EnvelopeJson;
  takenAs: "full" | "shareable";
  accept: boolean;
  response?: JsonValue;
  fullVerdict?: EnvelopeJson;
}

export interface Vectors {
  jwks: { keys: JwkJson[] };
  vectors: Vector[];
}

export function expected({ vectors }: Vectors): string[] {
  return vectors.map(({ name, accept }) => `${name}: ${accept ? "accepted" : "refused"}`);
}

export function judged({ jwks, vectors }: Vectors): Promise<string[]> {
  const verifier = new Verifier({ keys: jwks });
  return Promise.all(vectors.map(async (each) => `${each.name}: ${await judge(verifier, each)}`));
}

async function judge(verifier: Verifier, vector: Vector): Promise<string> {
  try {
    if (vector.takenAs === "shareable") {
      await verifier.openShareable(vector.verdict, vector.fullVerdict);
      return "accepted";
    }
    const rpc = vector.rpc.replace(/^./, (first) => first.toLowerCase()) as SignedRpc;
    const answer = await verifier.answer(rpc, vector.request, vector.verdict);
    const schema = RefereeService.method[rpc].output;
    const wanted = fromJson(schema, vector.response ?? {});
    delete answer.verdict;
    return equals(schema, answer, wanted) ? "accepted" : "accepted, with another answer";
  } catch (error) {
    return error instanceof NotGenuineError ? "refused" : `failed with ${error}`;
  }
}
