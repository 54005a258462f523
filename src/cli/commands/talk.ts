import { resolve } from "node:path";
import type { Command } from "commander";
import type { AssistantOptions } from "../../assistant/assistant.ts";
import type { LiveEvent } from "../../assistant/live/events.ts";
import { PachatError } from "../../core/errors.ts";
import type { ModelSettings } from "../../models/settings.ts";
import { addAssistantOptions } from "../assistant-options.ts";
import { addModelOptions, withModels } from "../model-options.ts";
import { print, printJson, reportFailure } from "../output.ts";
import { terminal } from "../terminal.ts";

interface Options extends ModelSettings, AssistantOptions {
  input?: string;
  speak?: string;
  always?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .option("--input <file>", "listen to a recording, at its real speed, instead of the microphone")
    .option("--speak <file>", "with --input: write the replies to a WAV file, in time with it")
    .option("--always", "answer every turn, with or without the name")
    .option("--json", "print each event as a line of JSON");
  addModelOptions(addAssistantOptions(command)).action(talk);
}

async function talk(options: Options): Promise<void> {
  const { input, speak, name, always, sharePrivate, json } = options;
  if (speak && !input) throw new PachatError("usage", "--speak needs --input.");
  if (speak && input && resolve(speak) === resolve(input)) {
    throw new PachatError("usage", "--speak would overwrite the recording of --input.");
  }
  const [{ Assistant }, { openLiveConversation }, { openDevices, openRecording }, { openStore }] =
    await Promise.all([
      import("../../assistant/assistant.ts"),
      import("../../assistant/live/live-conversation.ts"),
      import("../../assistant/live/venues.ts"),
      import("../../people/store.ts"),
    ]);

  await withModels(options, async (models, signal) => {
    // Opened first, so that a missing device or file is reported before any model is loaded.
    const venue = input ? await openRecording(input, speak, terminal) : await openDevices();
    const store = openStore();
    try {
      const assistant = new Assistant(models, store, { name, sharePrivate });
      await assistant.warmUp({ speak: true, signal });
      const show = json ? showAsJson : (event: LiveEvent) => showAsText(event, assistant.name);
      const onEvent = (event: LiveEvent): void => {
        venue.play(event);
        if (event.type === "error") reportFailure(event.error);
        else show(event);
      };
      const live = await openLiveConversation(models, assistant.open(), { always, onEvent });
      terminal.onNotice(
        always ? "Listening." : `Listening. Say "${assistant.name}" to ask something.`,
      );
      await venue.feed(live, signal).finally(() => live.close());
    } finally {
      store.close();
      await venue.close();
    }
  });
}

function showAsText(event: LiveEvent, assistantName: string): void {
  if (event.type === "speech") print(`${assistantName}: ${event.text}`);
  if (event.type === "interrupted") print(`${assistantName} stops.`);
  if (event.type !== "heard") return;
  print(`${event.speaker ?? "A stranger"}${event.addressed ? "" : " (overheard)"}: ${event.text}`);
}

function showAsJson(event: LiveEvent): void {
  const at = "at" in event ? Number(event.at.toFixed(3)) : undefined;
  printJson({ ...event, audio: undefined, at });
}
