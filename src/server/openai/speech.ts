import { z } from "zod";
import { speakClauses } from "../../assistant/speech/speak.ts";
import { resample } from "../../audio/resample.ts";
import { type Audio, joinAudio } from "../../core/audio.ts";
import { PACE_RANGE } from "../../core/synthesizer.ts";
import { endOf, newRoutes, type Routes } from "../http/context.ts";
import { needs } from "../http/guards.ts";
import { limitJson, receiveJson } from "../http/json.ts";
import { streamBytes, streamEvents } from "../http/streams.ts";
import { MAX_TEXT_LENGTH } from "../limits.ts";
import type { Services } from "../services.ts";
import { chooseVoice } from "../voices.ts";
import { encodeSpeech, MEDIA_TYPES, SPEECH_RATE, toBase64 } from "./audio-formats.ts";
import { acceptModel } from "./models.ts";

const speechRequest = z.object({
  model: z.string().optional(),
  input: z.string().trim().min(1).max(MAX_TEXT_LENGTH),
  voice: z.union([z.string(), z.object({ id: z.string() }).transform(({ id }) => id)]).optional(),
  response_format: z.enum(["mp3", "opus", "aac", "flac", "wav", "pcm"]).default("mp3"),
  speed: z.number().min(PACE_RANGE[0]).max(PACE_RANGE[1]).default(1),
  stream_format: z.enum(["audio", "sse"]).default("audio"),
});

export function speechRoutes({ models, turns, reporter }: Services): Routes {
  const routes = newRoutes();
  routes.post("/audio/speech", needs("open"), limitJson, async (c) => {
    const signal = endOf(c);
    const ticket = turns.join(signal);
    const request = speechRequest.parse(await receiveJson(c));
    const { input, speed, response_format: format } = request;
    acceptModel(request.model, models.settings);
    const voice = await chooseVoice(models, request.voice);

    /** Raw samples go out clause by clause. A file is sent whole, with its length in its header. */
    const speak = (send: (bytes: Uint8Array) => void): Promise<void> =>
      ticket.run(async () => {
        const synthesizer = await models.synthesizer(voice);
        const clauses: Audio[] = [];
        for await (const { audio } of speakClauses([input], synthesizer, { signal, pace: speed })) {
          if (format === "pcm") send(await encodeSpeech(audio, format));
          else clauses.push(resample(audio, SPEECH_RATE));
        }
        if (format !== "pcm") send(await encodeSpeech(joinAudio(clauses), format));
      });

    if (request.stream_format === "audio") {
      return streamBytes(c, { type: MEDIA_TYPES[format], reporter }, speak);
    }
    return streamEvents(c, reporter, async (send) => {
      await speak((bytes) => send({ type: "speech.audio.delta", audio: toBase64(bytes) }));
      send({ type: "speech.audio.done" });
    });
  });
  return routes;
}
