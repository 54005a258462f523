import { resolve } from "node:path";
import type { Command } from "commander";
import { writeWhole } from "../../../core/files.ts";
import { sum } from "../../../core/numbers.ts";
import type { Person } from "../../../core/people.ts";
import { type ExportedMemory, exportPerson, exportTurns } from "../../../people/export.ts";
import type { Store } from "../../../people/store.ts";
import { counted } from "../../../text/wording.ts";
import { print, printJson, printTable } from "../../output.ts";
import { withStore } from "../../store.ts";
import { terminal } from "../../terminal.ts";

const EXPORT_VERSION = 1;

export function defineViews(people: Command): void {
  people
    .command("list")
    .description("list the people who are enrolled")
    .option("--json", "print each person as JSON")
    .action(list);

  people
    .command("show")
    .description("show all that is stored about a person, private things too")
    .argument("<name>")
    .option("--json", "print it as JSON")
    .action((name: string, { json }: { json?: boolean }) =>
      withStore((store) =>
        json ? printJson(exportPerson(store, name)) : print(described(store, name)),
      ),
    );

  people
    .command("export")
    .description("print all that is stored about people, as a household file")
    .argument("[names...]", "everyone by default")
    .option("--samples-dir <folder>", "write their voice samples there too")
    .option("--json", "print it on one line")
    .action((names: string[], options: { samplesDir?: string; json?: boolean }) =>
      withStore(async (store) => {
        const chosen =
          names.length > 0 ? names.map((name) => store.people.get(name)) : store.people.list();
        const exported = [];
        for (const person of chosen) {
          const samples =
            options.samplesDir && (await writeSamples(store, person, options.samplesDir));
          exported.push({ ...exportPerson(store, person.name), samples });
        }
        const strangerTurns = names.length > 0 ? undefined : exportTurns(store, null);
        const household = { version: EXPORT_VERSION, people: exported, strangerTurns };
        print(JSON.stringify(household, null, options.json ? 0 : 2));
      }),
    );
}

/** Says what is now stored of people who were added or changed. */
export function printSaved(
  store: Store,
  people: readonly Person[],
  { json }: { json?: boolean },
): void {
  for (const person of people) {
    const saved = summaryOf(person, store.samples.secondsOf(person));
    if (json) printJson(saved);
    else
      print(
        `Saved ${person.name}: ${person.kind}, ${speechOf(saved)}, ${counted(person.profile.length, "profile sentence")}.`,
      );
  }
}

type Summary = Omit<Person, "id"> & { sampleSeconds: number[] };

/** Without private sentences, which only `show` and `export` print. */
function summaryOf(person: Person, sampleSeconds: number[]): Summary {
  const { id: _, profile, ...details } = person;
  const shared = profile.filter((sentence) => !sentence.private);
  return { ...details, profile: shared, sampleSeconds };
}

async function list({ json }: { json?: boolean }): Promise<void> {
  const { readOverview } = await import("../../../people/overview.ts");
  const people = readOverview().map(({ person, sampleSeconds }) =>
    summaryOf(person, sampleSeconds),
  );
  if (json) for (const person of people) printJson(person);
  else if (people.length === 0)
    terminal.onNotice("Nobody is enrolled yet. See `pachat people add --help`.");
  else {
    const rows = people.map((one) => [one.name, one.kind, one.role ?? "", speechOf(one)]);
    printTable([["NAME", "KIND", "ROLE", "VOICE"], ...rows]);
  }
}

function described(store: Store, name: string): string {
  const person = exportPerson(store, name);
  const { kind, role, voice, pace, memories, turns } = person;
  const profile = store.facts
    .of(store.people.get(name))
    .filter(({ source }) => source === "profile");
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? ["", title, ...lines.map((line) => `  ${line}`)] : [];
  return [
    `${person.name} (${[kind, role].filter(Boolean).join(", ")})`,
    `Voice: ${speechOf(person)}`,
    ...(voice || pace
      ? [`Answered in: ${voice ?? "the default voice"}, at pace ${pace ?? 1}`]
      : []),
    ...section("Profile", profile.map(factLine)),
    ...section("Memories", memories.filter(({ message }) => !message).map(factLine)),
    ...section("Messages", memories.filter(({ message }) => message).map(factLine)),
    ...section(
      "Saved turns",
      turns.map(({ conversation, text, reply }) => `[${conversation}] ${text} -> ${reply}`),
    ),
  ].join("\n");
}

function factLine({
  id,
  text,
  createdAt,
  replacedBy,
  message,
  private: secret,
}: ExportedMemory): string {
  const remarks = [
    secret && "private",
    replacedBy && `replaced by ${replacedBy}`,
    message && `${message.from} to ${message.to}, ${message.delivered ? "delivered" : "waiting"}`,
  ].filter(Boolean);
  const line = `${String(id).padStart(3)}  ${createdAt.slice(0, 10)}  ${text}`;
  return remarks.length > 0 ? `${line} (${remarks.join("; ")})` : line;
}

function speechOf({ sampleSeconds }: Pick<Summary, "sampleSeconds">): string {
  if (sampleSeconds.length === 0) return "no voice sample yet";
  return `${Math.round(sum(sampleSeconds))} s in ${counted(sampleSeconds.length, "sample")}`;
}

async function writeSamples(store: Store, person: Person, folder: string): Promise<string[]> {
  const { encodeWav } = await import("../../../audio/wav.ts");
  const stem = `${person.name.replace(/[^\p{L}\p{N}]+/gu, "-")}-${person.id}`;
  return Promise.all(
    store.samples.audioOf(person).map(async (audio, index) => {
      const path = resolve(folder, `${stem}-${index + 1}.wav`);
      await writeWhole(path, encodeWav(audio), { mode: 0o600 });
      return path;
    }),
  );
}
