import { LRUCache } from "lru-cache";
import type { Assistant } from "../../assistant/assistant.ts";
import type { Conversation } from "../../assistant/conversation.ts";
import type { Answer } from "../../assistant/turn.ts";
import { CONVERSATION_CACHE, MAX_TEXT_LENGTH } from "../limits.ts";
import type { Role } from "../tokens.ts";
import { type ChatTurn, type Exchange, idOf } from "./chat-request.ts";

/** The assistant's prompt has room for fewer than this. */
const MAX_SEEDED_EXCHANGES = 20;

/**
 * A chat client sends its whole history each time, and names no conversation. A history that this
 * server wrote leads back to its conversation, which knows who said what and what was confided.
 */
export class ChatConversations {
  readonly #assistant: Assistant;
  readonly #waiting = new LRUCache<string, Conversation>(CONVERSATION_CACHE);

  constructor(assistant: Assistant) {
    this.#assistant = assistant;
  }

  /** Has `answer` take the turn in the conversation that `history` leads to. */
  async continue(
    role: Role,
    history: Exchange[],
    request: ChatTurn,
    answer: (conversation: Conversation) => Promise<Answer>,
  ): Promise<Answer> {
    const key = keyOf(role, history);
    const known = this.#waiting.get(key);
    // A conversation takes one turn at a time, so it is out of reach while it answers.
    this.#waiting.delete(key);
    const conversation = known ?? this.#seededWith(history);
    const done = await answer(conversation).catch((error) => {
      // The client tries again, and a new conversation would not know who else is listening.
      if (known) this.#waiting.set(key, known);
      throw error;
    });
    const exchange = { request, reply: done.reply, replyId: idOf(done.reply) };
    this.#waiting.set(keyOf(role, [...history, exchange]), conversation);
    return done;
  }

  /** Any other history is only the client's word: its typed part is context, and unlocks nothing. */
  #seededWith(history: Exchange[]): Conversation {
    const typed = history.slice(-MAX_SEEDED_EXCHANGES).flatMap(({ request, reply }) => {
      if (!("text" in request)) return [];
      return { request: clipped(request.text), reply: clipped(reply) };
    });
    return this.#assistant.open(undefined, typed);
  }
}

function keyOf(role: Role, history: Exchange[]): string {
  return idOf(JSON.stringify([role, history.map(({ request, replyId }) => [request, replyId])]));
}

function clipped(text: string): string {
  return text.slice(0, MAX_TEXT_LENGTH);
}
