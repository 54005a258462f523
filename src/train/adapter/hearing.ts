import { silence } from "../../core/audio.ts";
import type { Call } from "../../core/call.ts";
import type { SoundConfig } from "../../models/adapter/adapter.ts";
import { loadFrozenEncoders } from "../../models/adapter/frozen-encoders.ts";
import type { ModelContext } from "../../models/context.ts";
import type { Llama } from "../../models/llama/model.ts";
import { DEFAULT_WHISPER } from "../../models/settings.ts";
import { type FeatureCache, featureCache } from "./feature-cache.ts";

/** SALMONN's Q-Former, narrowed from BERT's 768 to suit hours of speech. A window is 0.34 s. */
const Q_FORMER = { layers: 2, width: 256, heads: 4, window: 17 };

/** What an adapter that takes sound is trained on, and the sizes that follow from that. */
export interface Hearing {
  config: SoundConfig;
  features: FeatureCache;
}

/** The built-in speaker model is the default here, because every user of the adapter has it. */
export async function loadHearing(
  context: ModelContext,
  llama: Llama,
  call: Call,
): Promise<Hearing> {
  const { model: whisper = DEFAULT_WHISPER.assistant, speakerModel = "builtin" } = context.settings;
  const frozen = { ...Q_FORMER, whisper, speakerModel };
  const { encode, speakerModelId } = await loadFrozenEncoders(context, frozen);
  const speech = await encode({ speech: silence(1) });
  const voice = await encode({ voice: silence(1) });
  const config = {
    ...frozen,
    speakerModelId,
    frameWidth: speech.shape[1] / frozen.window,
    voiceprintWidth: voice.shape[1],
    outputWidth: llama.config.width,
  };
  return { config, features: featureCache(encode, config, call) };
}
