import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { FactChanges } from "../../../src/people/details.ts";
import type { Memory, PersonView } from "../../../src/server/api/schemas.ts";
import { counted } from "../../../src/text/wording.ts";
import { request, requestJson } from "../api.ts";
import { dateOf } from "../ui/dates.ts";
import { Problem } from "../ui/problem.tsx";
import { type Action, useAction } from "../ui/use-action.ts";
import { useLoaded } from "../ui/use-loaded.ts";
import { SentenceRow } from "./sentence-row.tsx";

/** Years of talk make thousands of memories; the rest are found by searching. */
const MOST_SHOWN = 50;

export function Memories({ person }: { person: PersonView }): VNode {
  const path = `people/${person.id}/memories`;
  const list = useLoaded(() => requestJson<Memory[]>("GET", path), []);
  const [search, setSearch] = useState("");
  const action = useAction();
  const all = list.value?.toReversed() ?? [];
  const found = all.filter(({ text }) => text.toLowerCase().includes(search.toLowerCase()));

  return (
    <section class="card" aria-label="Memories">
      <header>
        <h2>Memories</h2>
        <p>
          {all.length > 0
            ? `What ${person.name} has told the assistant. Type to correct one.`
            : `Nothing yet. What ${person.name} tells the assistant will be here.`}
        </p>
        {(all.length > MOST_SHOWN || search) && (
          <input
            type="search"
            aria-label="Search the memories"
            placeholder="Search"
            onInput={({ currentTarget }) => setSearch(currentTarget.value)}
          />
        )}
      </header>
      <ul class="list">
        {found.slice(0, MOST_SHOWN).map((memory) => (
          <MemoryRow
            key={memory.id}
            path={path}
            memory={memory}
            action={action}
            onDeleted={list.reload}
          />
        ))}
        {found.length > MOST_SHOWN && (
          <li>
            <small>{counted(found.length - MOST_SHOWN, "older one")}: search to find them.</small>
          </li>
        )}
      </ul>
      <Problem error={list.error ?? action.error} />
    </section>
  );
}

interface RowProps {
  path: string;
  memory: Memory;
  action: Action;
  onDeleted(): void;
}

function MemoryRow({ path, memory, action, onDeleted }: RowProps): VNode {
  const [shown, setShown] = useState(memory);
  /** Each correction gives the memory a new id, which the next one needs. */
  const id = useRef(memory.id);

  async function correct(changes: FactChanges): Promise<void> {
    id.current = (await requestJson<{ id: number }>("PATCH", `${path}/${id.current}`, changes)).id;
    setShown((old) => ({ ...old, ...changes }));
  }

  return (
    <SentenceRow
      sentence={shown}
      label="Memory"
      note={noteOn(shown)}
      onChange={(changes) => action.run(() => correct(changes))}
      onDelete={() => action.run(() => request("DELETE", `${path}/${id.current}`).then(onDeleted))}
    />
  );
}

function noteOn({ createdAt, message, replacedBy }: Memory): string {
  const notes = [
    dateOf(createdAt),
    message && `message from ${message.from} to ${message.to}`,
    message && (message.delivered ? "delivered" : "waiting"),
    replacedBy && "replaced by a newer one",
  ];
  return notes.filter(Boolean).join(" · ");
}
