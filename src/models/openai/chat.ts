import { text } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import { z } from "zod";
import type { Call } from "../../core/call.ts";
import { PachatError } from "../../core/errors.ts";
import { withRetries } from "../../core/retry.ts";
import { type ModelServer, RefusedRequest } from "./server.ts";

/** Fields that some servers need and others refuse. A request still works without them. */
const OPTIONAL_FIELDS = [
  "chat_template_kwargs",
  "reasoning_effort",
  "continue_final_message",
  "add_generation_prompt",
  "temperature",
  "seed",
  "top_logprobs",
  "logprobs",
];

/** The same wish in the words of llama.cpp and vLLM, and of Ollama and OpenAI. */
const NO_REASONING = { chat_template_kwargs: { enable_thinking: false }, reasoning_effort: "none" };

const Alternative = z.object({ token: z.string(), logprob: z.number() });
const Delta = z.object({
  content: z.string().nullish(),
  reasoning: z.string().nullish(),
  reasoning_content: z.string().nullish(),
});
const Chunk = z.object({
  choices: z.array(
    z.object({
      delta: Delta.nullish(),
      finish_reason: z.string().nullish(),
      logprobs: z
        .object({ content: z.array(z.object({ top_logprobs: z.array(Alternative) })).nullish() })
        .nullish(),
    }),
  ),
});
const ModelList = z.object({ data: z.array(z.object({ id: z.string() })) });

export interface ChatRequest {
  messages: object[];
  max_tokens: number;
  [field: string]: unknown;
}

/** One step of a streamed answer. */
export interface ChatPiece {
  text: string;
  /** Whether the server sent reasoning apart from the text. */
  reasoned: boolean;
  /** The likeliest first tokens of this piece, if they were asked for and the server has them. */
  alternatives: z.infer<typeof Alternative>[];
}

/** One model behind `/chat/completions`. It learns which fields the server refuses. */
export class Chat {
  readonly server: ModelServer;
  readonly model: string;
  readonly #refused = new Set<string>();

  constructor(server: ModelServer, model: string) {
    this.server = server;
    this.model = model;
  }

  /** One attempt, but for sending it again without a field that the server names in a refusal. */
  async *stream(request: ChatRequest, call: Call): AsyncGenerator<ChatPiece> {
    for (;;) {
      const body = this.#body(request);
      try {
        return yield* this.#pieces(this.server.request("chat/completions", body, call));
      } catch (error) {
        if (!(error instanceof RefusedRequest)) throw error;
        const blamed = blamedField(error.message, body);
        if (!blamed) throw error;
        this.#refused.add(blamed);
      }
    }
  }

  #body({ max_tokens, ...request }: ChatRequest): object {
    const limit = this.#refused.has("max_tokens") ? "max_completion_tokens" : "max_tokens";
    const all = {
      model: this.model,
      stream: true,
      [limit]: max_tokens,
      ...NO_REASONING,
      ...request,
    };
    return Object.fromEntries(Object.entries(all).filter(([field]) => !this.#refused.has(field)));
  }

  async *#pieces(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<ChatPiece> {
    let finished = false;
    for await (const data of eventsOf(bytes)) {
      if (data === "[DONE]") return;
      const [choice] = parseAnswer(Chunk, data, this.server).choices;
      finished ||= Boolean(choice?.finish_reason);
      yield {
        text: choice?.delta?.content ?? "",
        reasoned: Boolean(choice?.delta?.reasoning || choice?.delta?.reasoning_content),
        alternatives: choice?.logprobs?.content?.[0]?.top_logprobs ?? [],
      };
    }
    if (!finished) throw this.server.fault("ended its answer before the reply was complete.");
  }
}

/** The name of the one model that a server has. */
export async function onlyModelOf(server: ModelServer, call: Call): Promise<string> {
  const ask = async (): Promise<z.infer<typeof ModelList>> =>
    parseAnswer(ModelList, await text(server.request("models", undefined, call)), server);
  const list = await withRetries(ask, call);
  const names = list.data.map((model) => model.id);
  if (names.length === 1) return names[0];
  throw new PachatError("usage", `The server has ${names.length} models.`, {
    remedy: `Name one with --llm${names.length > 0 ? `, such as ${names[0]}` : ""}.`,
  });
}

function blamedField(complaint: string, body: object): string | undefined {
  if (complaint.includes("max_completion_tokens") && "max_tokens" in body) return "max_tokens";
  return OPTIONAL_FIELDS.find((field) => field in body && complaint.includes(field));
}

async function* eventsOf(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const events: string[] = [];
  const parser = createParser({ onEvent: (event) => events.push(event.data) });
  const decoder = new TextDecoder();
  for await (const part of bytes) {
    parser.feed(decoder.decode(part, { stream: true }));
    yield* events.splice(0);
  }
}

function parseAnswer<T>(schema: z.ZodType<T>, json: string, server: ModelServer): T {
  try {
    return schema.parse(JSON.parse(json));
  } catch (error) {
    const start = JSON.stringify(json.slice(0, 200));
    throw server.fault(`sent an answer that is not in OpenAI's format: ${start}.`, error);
  }
}
