import { z } from "zod";
import { decodeAudio } from "../../audio/decode.ts";
import { PachatError } from "../../core/errors.ts";
import { transcriptSchema } from "../../formats/transcripts/schemas.ts";
import { enrol, MAX_SAMPLE_SECONDS, type Sample } from "../../people/enrol.ts";
import { enrolFromTranscript } from "../../people/enrol-from-transcript.ts";
import { newRoutes, type Routes } from "../http/context.ts";
import { fileField, jsonField, listField } from "../http/form-fields.ts";
import type { UploadedFile } from "../http/upload.ts";
import type { Services } from "../services.ts";
import { json } from "./describe.ts";
import { addFormRoute } from "./form-route.ts";
import { personParams, personWithId, viewOf } from "./person.ts";
import { type PersonView, personSchema } from "./schemas.ts";

const MAX_SAMPLES = 20;

const samples = listField(z.array(fileField).max(MAX_SAMPLES));

const speakerFields = z.object({
  name: z.string(),
  speaker: z.string().meta({ description: "What the transcript calls them." }),
  transcript: jsonField(transcriptSchema),
  file: fileField,
});

export function enrolmentRoutes({ models, store, turns, limits }: Services): Routes {
  const routes = newRoutes();
  const common = {
    access: "owner",
    queue: turns,
    maxMb: limits.uploadMb,
    responses: { 200: json(personSchema) },
  } as const;

  async function enrolWith(
    name: string,
    files: UploadedFile[],
    signal: AbortSignal,
  ): Promise<PersonView> {
    const clips: Sample[] = [];
    for (const file of files) {
      const options = { name: file.name, maxSeconds: MAX_SAMPLE_SECONDS, signal };
      clips.push({ ...(await decodeAudio(file.path, options)), name: file.name });
    }
    return viewOf(store, await enrol(models, store, { name }, clips, { signal }));
  }

  addFormRoute(
    routes,
    {
      ...common,
      path: "/api/enrolments",
      summary: "Enrol a new member from samples of their voice",
      fields: z.object({ name: z.string(), samples }),
    },
    (c, { fields, ticket, signal }) =>
      ticket.run(async () => {
        // The library would add the samples to that person, who may be somebody else.
        const taken = store.people.find(fields.name);
        if (taken) throw new PachatError("conflict", `${taken.name} is enrolled already.`);
        return c.json(await enrolWith(fields.name, fields.samples, signal));
      }),
  );

  addFormRoute(
    routes,
    {
      ...common,
      path: "/api/people/{id}/samples",
      params: personParams,
      summary: "Add samples of a person's voice",
      fields: z.object({ samples }),
    },
    (c, { fields, ticket, signal }) =>
      ticket.run(async () => {
        const { name } = personWithId(store, personParams.parse(c.req.param()).id);
        return c.json(await enrolWith(name, fields.samples, signal));
      }),
  );

  addFormRoute(
    routes,
    {
      ...common,
      path: "/api/enrolments/from-transcript",
      summary: "Remember the voice of a transcript's speaker, as a contact",
      fields: speakerFields,
    },
    (c, { fields: { name, speaker, transcript, file }, ticket, signal }) =>
      ticket.run(async () => {
        const options = { signal, name: file.name };
        const person = await enrolFromTranscript(
          models,
          store,
          name,
          transcript,
          speaker,
          file.path,
          options,
        );
        return c.json(viewOf(store, person));
      }),
  );
  return routes;
}
