// The server's API: the token, requests, and a run's stream of events.

import { redraw } from "./dom.js";
import { parse } from "./json.js";

export const session = { token: sessionStorage.getItem("token"), refused: false, lost: false };

export function signIn(token) {
  sessionStorage.setItem("token", token);
  Object.assign(session, { token, refused: false });
}

async function send(path, options) {
  const { token } = session;
  // A header holds only such characters, and fetch would fail as if the server were away.
  if (!/^[ -\xff]+$/.test(token ?? "")) throw refuse(token);
  let response;
  try {
    const headers = { ...options.headers, Authorization: `Bearer ${token}` };
    response = await fetch(`/v1${path}`, { ...options, headers, cache: "no-store" });
    session.lost = false;
  } catch (error) {
    if (error.name === "AbortError") throw error;
    session.lost = true;
    throw new Error("The server cannot be reached.", { cause: error });
  } finally {
    redraw();
  }
  if (response.status === 401) throw refuse(token);
  if (!response.ok) throw await failure(response);
  return response;
}

function refuse(token) {
  if (token && token === session.token) {
    sessionStorage.removeItem("token");
    Object.assign(session, { token: null, refused: true });
    redraw();
  }
  return new Error("The server does not accept this token.");
}

async function failure(response) {
  const body = await response.json().catch(() => null);
  const message = body?.error ?? `The server answered ${response.status}.`;
  const seconds = response.headers.get("Retry-After");
  const error = new Error(seconds ? `${message} (try again in ${seconds} s)` : message);
  return Object.assign(error, { status: response.status });
}

const read = async (response) => parse(await response.text());

// Polls go one at a time, so one that hung would stop them all.
export const get = (path) => send(path, { signal: AbortSignal.timeout(30_000) }).then(read);

export function post(path, body, headers) {
  headers = { ...headers, "Content-Type": "application/json" };
  return send(path, { method: "POST", headers, body: JSON.stringify(body) }).then(read);
}

/** Yields each server-sent event after the one numbered `after`. EventSource cannot send a token. */
export async function* events(path, after, signal) {
  const response = await send(path, { signal, headers: after ? { "Last-Event-ID": after } : {} });
  if (response.status === 204) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let partial = "";
  let fields = new Map();
  for (let chunk; !(chunk = await reader.read()).done;) {
    const lines = chunk.value.split("\n");
    lines[0] = partial + lines[0];
    partial = lines.pop();
    for (const line of lines) {
      if (line) {
        const colon = line.indexOf(":");
        fields.set(line.slice(0, colon), line.slice(colon + 1).trim());
        continue;
      }
      if (fields.has("data")) yield { id: fields.get("id"), event: parse(fields.get("data")) };
      fields = new Map();
    }
  }
}

/** One request at a time on a person's behalf, with what a view needs to show how it goes. */
export class Task {
  busy = false;
  error = null;

  async run(work) {
    if (this.busy) return;
    this.busy = true;
    this.error = null;
    try {
      await work();
    } catch (error) {
      this.error = error.message;
    }
    this.busy = false;
    redraw();
  }
}
