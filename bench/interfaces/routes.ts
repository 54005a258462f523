import { encodeWav, toPcm16 } from "../../src/audio/wav.ts";
import { type Client, formOf, startServer } from "../server/client.ts";
import { example, requestsOf } from "../server/requests.ts";
import { looped, type Row, sentences } from "./inputs.ts";

const FIXED_PATHS = [
  "/",
  "/openapi.json",
  "/api/session",
  "/api/voices",
  "/v1/models",
  "/v1/models/pachat",
];

/** Requests to a `pachat serve` whose models are loaded. */
export async function* routeRows(): AsyncGenerator<Row> {
  const client = await startServer();
  try {
    for (const path of FIXED_PATHS) {
      yield { title: `\`${path}\``, fixed: true, prepare: () => () => client.call(path) };
    }
    const [small, large] = [await requestsOf(client, 1), await requestsOf(client, 10)];
    for (const title of Object.keys(small)) {
      const prepare: Row["prepare"] = (size) => (size === 1 ? small : large)[title];
      yield { title, fixed: !title.includes("("), prepare };
    }
    yield* peopleRows(client);
    yield* enrolmentRows(client);
  } finally {
    await client.stop();
  }
}

function* peopleRows(client: Client): Generator<Row> {
  const add = (size: number): Promise<Guest> => addGuest(client, sentences(10 * size));
  yield {
    title: "add, change and remove a person (10 sentences)",
    prepare: (size) => async () => {
      const { path } = await add(size);
      await client.call(path, { role: "visitor" }, { method: "PATCH" });
      await client.call(path, undefined, { method: "DELETE" });
    },
  };
  yield {
    title: "list, correct and forget memories (2 memories)",
    async prepare(size) {
      const { name, path } = await add(1);
      for (const sentence of sentences(2 * size)) {
        const messages = [{ role: "user", name, content: `Remember that ${sentence}` }];
        await client.call("/v1/chat/completions", { messages });
      }
      return async () => {
        const [first] = JSON.parse(await client.call(`${path}/memories`));
        const changed = await client.call(
          `${path}/memories/${first.id}`,
          {
            text: "I like tea.",
          },
          { method: "PATCH" },
        );
        await client.call(`${path}/memories/${JSON.parse(changed).id}`, undefined, {
          method: "DELETE",
        });
      };
    },
  };
}

async function* enrolmentRows(client: Client): AsyncGenerator<Row> {
  const voice = await example("stranger-asks");
  type Enrol = (guest: Guest, seconds: number) => Promise<unknown>;
  const wav = (seconds: number): Uint8Array => encodeWav(looped(voice, seconds));
  const row = (title: string, enrol: Enrol): Row => ({
    title: `${title} (12 s)`,
    async prepare(size) {
      const guest = await addGuest(client, []);
      return () => enrol(guest, 12 * size);
    },
  });

  yield row("`/api/enrolments`", (_, seconds) =>
    client.call("/api/enrolments", formOf({ name: `${GUEST} of Anna`, samples: wav(seconds) })),
  );
  yield row("`/api/people/{id}/samples`", ({ path }, seconds) =>
    client.call(`${path}/samples`, formOf({ samples: wav(seconds) })),
  );
  yield row("`/api/enrolments/from-transcript`", ({ name }, seconds) => {
    const segments = [{ speaker: "A", text: "Hello.", start: 0, end: seconds }];
    const fields = { name, speaker: "A", transcript: JSON.stringify({ id: "call", segments }) };
    return client.call(
      "/api/enrolments/from-transcript",
      formOf({ ...fields, file: wav(seconds) }),
    );
  });
  yield row("`/api/enrolments/satellite`, with the turn", async ({ id }, seconds) => {
    const path = "/api/enrolments/satellite";
    const { samples, sampleRate: rate } = looped(voice, seconds);
    const chunk = {
      type: "audio-chunk",
      data: { rate, width: 2, channels: 1 },
      payload: toPcm16(samples),
    };
    await client.call(path, { personId: id }, { method: "PUT" });
    await client.wyoming([chunk, { type: "audio-stop", data: {} }], "transcript");
    await client.call(path);
    await client.call(path, { turns: [0] });
    await client.call(path, undefined, { method: "DELETE" });
  });
}

const GUEST = "Guest";

interface Guest {
  id: number;
  name: string;
  path: string;
}

/** Earlier guests are removed first, as two people cannot share a name or a voice. */
async function addGuest(client: Client, profile: string[]): Promise<Guest> {
  for (const { id, name } of JSON.parse(await client.call("/api/people"))) {
    if (name.startsWith(GUEST))
      await client.call(`/api/people/${id}`, undefined, { method: "DELETE" });
  }
  const { id, name } = JSON.parse(await client.call("/api/people", { name: GUEST, profile }));
  return { id, name, path: `/api/people/${id}` };
}
