import { FileAudio, Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Session } from "../../../src/server/api/schemas.ts";
import { currentRoute, linkTo } from "../route.ts";
import { dateOf } from "../ui/dates.ts";
import { Dialog } from "../ui/dialog.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { Problem } from "../ui/problem.tsx";
import { useLoaded } from "../ui/use-loaded.ts";
import { DropZone } from "./drop-zone.tsx";
import { Editor } from "./editor.tsx";
import { listSaved, openSaved, removeSaved, type Saved } from "./library.ts";
import { summaryOf } from "./summary.ts";
import { type Job, useJobs } from "./use-jobs.ts";

export function TranscribeView({ session, openId }: { session: Session; openId?: string }): VNode {
  const library = useLoaded(listSaved, [openId]);
  const { jobs, take } = useJobs(session, (id, alone) => {
    library.reload();
    const { view, item } = currentRoute();
    if (alone && view === "transcribe" && !item) location.hash = linkTo("transcribe", id);
  });
  if (openId) return <Opened key={openId} session={session} id={openId} />;

  return (
    <div class="narrow">
      <header class="hero">
        <h1>Who said what</h1>
        <p>Transcripts with every speaker told apart, made on your own machine.</p>
      </header>

      {jobs.length > 0 && (
        <ul class="card list" aria-label="In progress">
          {jobs.map((job) => (
            <JobRow key={job.id} job={job} />
          ))}
        </ul>
      )}
      <DropZone onDrop={take} />
      <Problem error={library.error} />
      {library.value && library.value.length > 0 && (
        <section>
          <h2 class="caption">Saved in this browser</h2>
          <ul class="card list">
            {library.value.map((saved) => (
              <SavedRow key={saved.id} saved={saved} onRemoved={library.reload} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

function Opened({ session, id }: { session: Session; id: string }): VNode {
  const { value, error } = useLoaded(() => openSaved(id), []);
  return value ? <Editor session={session} {...value} /> : <Problem error={error} />;
}

function JobRow({ job: { name, step, error, dismiss } }: { job: Job }): VNode {
  const percent = step.fraction === undefined ? "…" : ` ${Math.floor(100 * step.fraction)}%`;
  return (
    <li>
      <div class="grow">
        <strong>{name}</strong>
        {!error && <small>{step.label + percent}</small>}
        {!error && <progress key={step.label} aria-label={step.label} value={step.fraction} />}
        <Problem error={error} />
      </div>
      <IconButton Icon={X} label={`${error ? "Dismiss" : "Cancel"} ${name}`} onClick={dismiss} />
    </li>
  );
}

function SavedRow({ saved, onRemoved }: { saved: Saved; onRemoved(): void }): VNode {
  const [asking, setAsking] = useState(false);
  const { id, transcript, savedAt } = saved;
  return (
    <li>
      <a class="row grow" href={linkTo("transcribe", id)}>
        <FileAudio />
        <span class="grow">
          <strong>{transcript.id}</strong>
          <small>{`${summaryOf(transcript)} · ${dateOf(savedAt)}`}</small>
        </span>
      </a>
      <IconButton Icon={Trash2} label={`Delete ${transcript.id}`} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog
          title={`Delete ${transcript.id}?`}
          confirm="Delete"
          dangerous
          onConfirm={() => removeSaved(id).then(onRemoved)}
          onClose={() => setAsking(false)}
        >
          <p>The transcript, its edits and this browser's copy of the recording are deleted.</p>
        </Dialog>
      )}
    </li>
  );
}
