// The errands of firing, pausing and backfilling a trigger by hand.

import { get } from "./api.js";
import { h } from "./dom.js";
import { Once } from "./errands.js";
import { runLink } from "./family.js";
import { Fields, inputsOf } from "./fields.js";
import { count, spell, stamp } from "./format.js";
import { myName, postAsMe } from "./identity.js";
import { moment, named } from "./places.js";
import { Typed } from "./typed.js";
import { facts, list } from "./widgets.js";

export const zoneOf = ({ zone }) => zone ?? "the server's zone";

/** Writes one of a schedule's times in that schedule's zone. If it has none, the time's own offset is the server's. */
export const scheduled = (time, { zone }) => stamp(time, zone ?? time.match(/[+-]\d\d:\d\d$/)?.[0] ?? "UTC");

export const pausedBy = ({ since, by, reason }) => ["Paused", by && ` by ${spell(by)}`, " since ", moment(since), reason && `: ${spell(reason)}`];

const definitionOf = ({ kind, source, zone, days, goal, overlap, signal }) => JSON.stringify([kind, source, zone, days, goal, overlap, signal]);

class TriggerErrand {
  constructor(script, trigger) {
    Object.assign(this, { script, trigger });
  }

  summary() {
    const { name, kind, source, goal, paused } = this.trigger;
    return facts([
      ["Trigger", [h("strong", null, name), ` of ${spell(this.script.name)}`]],
      ["Source", [named(source), kind === "cron" && ` · ${zoneOf(this.trigger)}`]],
      ["Goal", goal && spell(goal)],
      ["State", paused && pausedBy(paused)],
    ]);
  }

  /** Reads the trigger again, and throws if it is no longer what the dialog has shown, which then shows the new one. */
  async check() {
    const script = await get(`/script?${new URLSearchParams({ script: this.script.name })}`);
    const [shown, now] = [this.trigger, script.triggers?.find(({ name }) => name === this.trigger.name)];
    if (!now) throw new Error(`Nothing was done, as the script has been saved, and no longer has the trigger ${shown.name}.`);
    const same = this.essence(this.script, shown) === this.essence(script, now);
    Object.assign(this, { script, trigger: now });
    if (!same) throw new Error("Nothing was done, as the script or the trigger has changed since this dialog opened. It now shows the trigger as it is.");
  }

  /** What must not have changed, as text. Any save may change what a run does, or the context that it gets. */
  essence(script, trigger) {
    return definitionOf(trigger) + script.version;
  }

  post(verb, body, headers) {
    return postAsMe(`/scripts/${encodeURIComponent(this.script.name)}/triggers/${encodeURIComponent(this.trigger.name)}/${verb}`, body, headers);
  }

  get subject() {
    return [h("strong", null, this.trigger.name), ` of ${spell(this.script.name)}`];
  }
}

const BRINGS = { webhook: "payload", files: "path" };
const OVERLAPS = {
  skip: "It is skipped if an earlier run of this trigger has not ended.",
  queue: "It waits its turn if an earlier run of this trigger has not ended.",
  latest: "It waits its turn if an earlier run of this trigger has not ended, and replaces one that is queued.",
};

export class Fire extends TriggerErrand {
  id = `fire ${this.script.name}/${this.trigger.name}`;
  request = new Once();
  #payload = new Typed("payload", "Payload");
  #path = new Typed("path", "Path");
  #context = new Typed("context", "Context");
  #fields = new Fields("fire");
  #reply;

  // An input that is left alone is the trigger's to give, so none is needed and none shows its default.
  get #inputs() {
    const brought = this.script.triggers.map(({ kind }) => BRINGS[kind]);
    return inputsOf(this.script.inputs)
      .filter(({ name, required }) => name !== BRINGS[this.trigger.kind] && (required || !brought.includes(name)))
      .map(({ name, spec: { default: _, ...spec } }) => ({ name, spec, required: false }));
  }

  form() {
    const { kind, overlap } = this.trigger;
    const inputs = this.script.inputs && this.#inputs;
    return {
      title: "Fire this trigger now?",
      fields: [
        this.summary(),
        kind === "webhook" && this.#payload.jsonView("It stands for the body of a delivery."),
        kind === "files" && this.#path.view("input", { note: "required", hint: "A file on the server, from its folder.", required: true, pattern: ".*\\S.*", spellcheck: "false" }),
        inputs?.length > 0 && [h("p.muted", null, "An input that you leave alone gets the trigger's value, or else its default."), this.#fields.view(inputs)],
        !inputs && this.#context.jsonView("An object, whose values go on top of the trigger's own."),
        OVERLAPS[overlap] && h("p.muted", null, OVERLAPS[overlap]),
      ],
      confirm: "Fire",
    };
  }

  #values() {
    const given = !this.script.inputs ? (this.#context.json ?? {}) : this.#inputs.length ? this.#fields.values() : {};
    if (typeof given !== "object" || Array.isArray(given) || JSON.isRawJSON?.(given)) throw new Error('Context has to be an object, as in {"region": "eu"}.');
    const name = BRINGS[this.trigger.kind];
    const brought = name === "payload" ? this.#payload.json : name && this.#path.text;
    return brought === undefined ? given : { ...given, [name]: brought };
  }

  async send(form) {
    this.#reply = await this.request.send(async () => {
      const context = this.#values();
      await this.check();
      return (headers) => this.post("fire", { context }, headers);
    });
    const { run, skipped } = this.#reply;
    if (run && !skipped && form.isConnected) location.hash = `#/runs/${encodeURIComponent(run)}`;
  }

  receipt() {
    const { run, skipped } = this.#reply;
    if (skipped) return { text: ["Skipped: ", this.subject, " has started nothing, as its run ", runLink(run), " has not ended."], amiss: true };
    if (!run) return { text: ["Ignored: ", this.subject, " starts no run for that payload."], amiss: true };
    return { text: [this.subject, " has started run ", runLink(run), "."] };
  }
}

const WHILE_PAUSED = {
  cron: "Its times will pass, and only a backfill makes up for them.",
  files: "Its files will wait in their folder, and fire afterwards.",
  webhook: "Its deliveries will be turned away, and not stored.",
};

export class Pause extends TriggerErrand {
  #reason = new Typed("reason", "Reason");
  #pause;

  essence(script, trigger) {
    return definitionOf(trigger);
  }

  form() {
    return {
      title: "Pause this trigger?",
      fields: [
        this.summary(),
        h("p.muted", null, `${WHILE_PAUSED[this.trigger.kind]} Runs that are queued or going on carry on.`),
        this.#reason.view("input", { note: "optional", maxlength: 250 }),
      ],
      confirm: "Pause",
    };
  }

  async send() {
    await this.check();
    this.#pause = (await this.post("pause", { reason: this.#reason.text })).paused;
  }

  receipt() {
    const late = this.#pause && (this.trigger.paused || this.#pause.by !== myName());
    if (late) return { text: [this.subject, " was paused already, and keeps that record. ", pausedBy(this.#pause)], amiss: true };
    return { text: [this.subject, " is paused."] };
  }
}

export class Unpause extends TriggerErrand {
  // A colleague may have paused it anew, for another reason.
  essence(script, trigger) {
    return definitionOf(trigger) + JSON.stringify(trigger.paused);
  }

  form() {
    const { kind, paused } = this.trigger;
    const after = { cron: "The times that have passed meanwhile do not fire. A backfill makes up for them.", files: "The files that have waited will fire." }[kind];
    return {
      title: "Unpause this trigger?",
      fields: [this.summary(), h("p.muted", null, paused ? (after ?? "It will take deliveries again.") : "It is no longer paused.")],
      confirm: paused && "Unpause",
    };
  }

  async send() {
    await this.check();
    await this.post("unpause", {});
  }

  receipt() {
    return { text: [this.subject, " is no longer paused."] };
  }
}

export class Backfill extends TriggerErrand {
  #from = new Typed("from", "From");
  #to = new Typed("to", "To");
  #reply;

  form() {
    const bound = { type: "datetime-local", note: `in ${zoneOf(this.trigger)}`, max: "9999-12-30T00:00" };
    return {
      title: "Backfill this schedule?",
      fields: [
        this.summary(),
        this.#from.view("input", { ...bound, required: true }),
        this.#to.view("input", { ...bound, hint: "Both ends are included. If this one is empty, the range ends at present." }),
        h("p.muted", null, "A run is queued for each time that has not fired, and they run one after another."),
      ],
      confirm: this.trigger.kind === "cron" && "Queue the runs",
    };
  }

  async send() {
    const range = { from: this.#from.text, to: this.#to.text ?? "now" };
    await this.check();
    this.#reply = { ...range, ...(await this.post("backfill", range)) };
  }

  receipt() {
    const { from, to, runs, already } = this.#reply;
    const range = `from ${from} to ${to}`.replace(/T(?=\d)/g, " ");
    const row = ({ time, run }) => h("li", null, h("p", null, scheduled(time, this.trigger), " · ", runLink(run)));
    return {
      text: [
        `Queued ${runs.length ? count(runs.length, "run") : "nothing"} for `,
        this.subject,
        `, ${range} in ${zoneOf(this.trigger)}. `,
        already > 0 ? `${count(already, "time")} had fired already.` : !runs.length && "The schedule has no time in that range.",
      ],
      details: runs.length > 0 && list("backfilled", runs, row, 5),
      amiss: !runs.length,
    };
  }
}
