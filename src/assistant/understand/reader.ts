import type { Call } from "../../core/call.ts";
import type { SentenceEncoder } from "../../core/language-model.ts";
import type { Person } from "../../core/people.ts";
import { cuesOf, readFitted } from "./classifier.ts";
import { type Classify, classifierOf, type Meaning } from "./meaning.ts";
import { callings } from "./names.ts";

let shipped: Classify | undefined;

/** Gives meanings to texts that are spoken in one household. */
export class Reader {
  readonly encoder: SentenceEncoder;
  readonly #names: ReadonlySet<string>;

  constructor(encoder: SentenceEncoder, members: readonly Person[]) {
    this.encoder = encoder;
    this.#names = new Set(members.flatMap(callings));
  }

  async read(texts: readonly string[], call?: Call): Promise<Meaning[]> {
    const distinct = [...new Set(texts)];
    const embeddings = await this.encoder.embed(distinct, call);
    const meanings = distinct.map((text, index) => this.readEmbedded(text, embeddings[index]));
    return texts.map((text) => meanings[distinct.indexOf(text)]);
  }

  readEmbedded(text: string, embedding: Float32Array): Meaning {
    shipped ??= classifierOf(readFitted());
    const names = this.#names;
    return shipped(text, embedding, () => cuesOf(text, names));
  }
}
