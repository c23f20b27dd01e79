// The server's API: the token, requests, and a run's events.

import { redraw } from "./dom.js";
import { parse } from "./json.js";

const SLOW_AFTER = 4000;
const GIVE_UP_AFTER = 60_000; // Polls go one at a time, so one that hung would stop them all.

export const session = { token: sessionStorage.getItem("token"), refused: false, lost: false, slowReads: 0, slowWrites: 0 };

export function signIn(token) {
  sessionStorage.setItem("token", token);
  Object.assign(session, { token, refused: false });
}

export function signOut() {
  localStorage.clear(); // The reader's name.
  sessionStorage.clear();
  location.reload(); // Nothing that the token has read may stay on show.
}

/** Counts a request among the slow ones, from when it is until `stop`. */
function watchClock(kind) {
  let slow = 0;
  const timer = setTimeout(() => ((session[kind] += slow = 1), redraw()), SLOW_AFTER);
  return () => (clearTimeout(timer), (session[kind] -= slow));
}

async function send(path, options) {
  const { token } = session;
  // A header holds only such characters, and fetch would fail as if the server were away.
  if (!/^[ -\xff]+$/.test(token ?? "")) throw refuse(token);
  const stop = watchClock(options.method ? "slowWrites" : "slowReads");
  let response;
  try {
    const headers = { ...options.headers, Authorization: `Bearer ${token}` };
    response = await fetch(`/v1${path}`, { ...options, headers, cache: "no-store" });
    session.lost = false;
  } catch (error) {
    session.lost = true;
    const doubt = options.method ? " It may have taken the request all the same." : "";
    throw new Error(`The server cannot be reached.${doubt}`, { cause: error });
  } finally {
    stop();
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

async function read(response) {
  const body = parse(await response.text());
  const revision = response.headers.get("Nexus-Revision"); // Of a run's result.
  return revision ? { ...body, revision } : body;
}

export const get = (path) => send(path, { signal: AbortSignal.timeout(GIVE_UP_AFTER) }).then(read);
export const remove = (path) => send(path, { method: "DELETE" }).then(read);

export function post(path, body, headers) {
  headers = { ...headers, "Content-Type": "application/json" };
  return send(path, { method: "POST", headers, body: JSON.stringify(body) }).then(read);
}

/** Gives a run's recorded events after the one numbered `after`, each with its `id`. */
export async function eventsAfter(path, after) {
  const headers = after ? { "Last-Event-ID": after } : {};
  const text = await (await send(`${path}?follow=false`, { headers, signal: AbortSignal.timeout(GIVE_UP_AFTER) })).text();
  return [...text.matchAll(/(?:^|\n)id: (\d+)\nevent: [^\n]*\ndata: ([^\n]*)\n/g)].map(([, id, data]) => ({ id, event: parse(data) }));
}

/** One request at a time on a person's behalf, with what a view needs to show how it goes. */
export class Task {
  busy = false;
  error = null;

  /** Says whether the server is taking unusually long over it. */
  get slow() {
    return this.busy && session.slowWrites > 0;
  }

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
