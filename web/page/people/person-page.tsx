import { ArrowLeft, Mic, RadioTower, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sum } from "../../../src/core/numbers.ts";
import type { PersonChanges } from "../../../src/people/details.ts";
import type { PersonView, Session } from "../../../src/server/api/schemas.ts";
import { counted } from "../../../src/text/wording.ts";
import { request } from "../api.ts";
import { linkTo } from "../route.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { IconButton } from "../ui/icon-button.tsx";
import { Details } from "./details.tsx";
import { EnrolDialog } from "./enrol-dialog.tsx";
import { Memories } from "./memories.tsx";
import { Profile } from "./profile.tsx";
import { SatelliteDialog } from "./satellite-dialog.tsx";

interface Props {
  session: Session;
  person: PersonView;
  onChanged(): void;
}

export function PersonPage({ session, person, onChanged }: Props): VNode {
  const [dialog, setDialog] = useState<"sample" | "satellite" | "remove">();
  const { id, name, sampleSeconds } = person;
  const onClose = (): void => setDialog(undefined);
  const save = (changes: PersonChanges): Promise<void> =>
    request("PATCH", `people/${id}`, changes).then(onChanged);

  async function remove(): Promise<void> {
    await request("DELETE", `people/${id}`);
    location.hash = linkTo("people");
    onChanged();
  }

  return (
    <article class="person">
      <header class="heading">
        <a class="button quiet icon back" href={linkTo("people")} aria-label="All people">
          <ArrowLeft />
        </a>
        <Avatar name={name} />
        <div class="grow">
          <h1>{name}</h1>
          <small>
            {sampleSeconds.length === 0
              ? "No voice sample yet"
              : `${counted(sampleSeconds.length, "voice sample")}, ${Math.round(sum(sampleSeconds))} s`}
          </small>
        </div>
        <div class="row">
          <button type="button" class="button" onClick={() => setDialog("sample")}>
            <Mic /> Add sample
          </button>
          {session.wyoming && (
            <button type="button" class="button" onClick={() => setDialog("satellite")}>
              <RadioTower /> At satellite
            </button>
          )}
          <IconButton Icon={Trash2} label={`Remove ${name}`} onClick={() => setDialog("remove")} />
        </div>
      </header>
      <Profile person={person} save={save} />
      <Memories person={person} />
      <Details person={person} save={save} />

      {dialog === "sample" && (
        <EnrolDialog session={session} person={person} onEnrolled={onChanged} onClose={onClose} />
      )}
      {dialog === "satellite" && (
        <SatelliteDialog person={person} onEnrolled={onChanged} onClose={onClose} />
      )}
      {dialog === "remove" && (
        <Dialog
          title={`Remove ${name}?`}
          confirm="Remove"
          dangerous
          onConfirm={remove}
          onClose={onClose}
        >
          <p>Their voice, profile, memories and messages are erased. This cannot be undone.</p>
        </Dialog>
      )}
    </article>
  );
}
