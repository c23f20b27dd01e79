// Times, counts and texts, as a person reads them.

export function duration(ms) {
  if (ms < 999.5) return `${Math.max(0, Math.round(ms))}ms`;
  if (ms < 9950) return `${(ms / 1000).toFixed(1)}s`;
  const s = Math.round(ms / 1000);
  const [m, hours, days] = [60, 3600, 86400].map((unit) => Math.floor(s / unit));
  if (days) return `${days}d ${hours % 24}h`;
  if (hours) return `${hours}h ${m % 60}m`;
  return m ? `${m}m ${s % 60}s` : `${s}s`;
}

/** How long something took, or has taken so far if it is running. */
export function took({ started, ended, status }) {
  const end = status === "running" ? Date.now() : Date.parse(ended);
  // Nobody knows when an interrupted call ended.
  return started && end && status !== "interrupted" ? duration(end - Date.parse(started)) : "";
}

export function relative(time) {
  const ms = Date.parse(time) - Date.now();
  if (Math.abs(ms) < 60_000) return ms > 2000 ? "in under a minute" : "just now";
  return ms > 0 ? `in ${duration(ms).replace(/ \d+s$/, "")}` : `${duration(-ms).split(" ")[0]} ago`;
}

const TIME = { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23", timeZoneName: "short" };
const DATE = { year: "numeric", month: "short", day: "numeric", ...TIME };
const dates = new Intl.DateTimeFormat(undefined, DATE);
const clocks = new Intl.DateTimeFormat(undefined, TIME);

/** The name of the reader's time zone, as in "Europe/Oslo". */
export const zoneName = () => dates.resolvedOptions().timeZone;

/** A date and a time with their zone, which is the reader's unless the browser knows the one that is named. */
export function stamp(time, timeZone) {
  try {
    return (timeZone ? new Intl.DateTimeFormat(undefined, { ...DATE, timeZone }) : dates).format(new Date(time));
  } catch {
    return dates.format(new Date(time));
  }
}

export const clock = (time) => clocks.format(new Date(time));
export const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const placeName = ({ step, item }) => (item ? `${step} #${item}` : step);
export const basename = (path) => path.slice(path.lastIndexOf("/") + 1);

const UNSEEN = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;

/** Spells out the characters that could hide or reorder what a person is asked to approve. */
export function spell(text) {
  const escape = (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replaceAll("\r\n", "\n").replace(UNSEEN, escape);
}

/** Drops the colours of a command's output, where that is quoted outside its log. */
export const uncoloured = (text) => text.replace(/\x1b\[[\d;:]*m/g, "");

/** Says what a planned step, or a call, does. `resolve` replaces a step's bindings. */
export function action({ tool, sh, command = sh, instructions, sleep, signal, ask, approve, hold, child, script }, resolve = (value) => value) {
  const text = (planned) => {
    const value = resolve(planned);
    return typeof value === "string" ? value : JSON.stringify(value);
  };
  // A call has a child too, if it is a descendant that asks about it.
  if (child != null && !tool && !command) return `Run: ${text(child)}${script ? `, of ${text(script)}` : ""}`;
  if (hold) return `Hold: ${text(hold.name)}`;
  if (sleep != null) return `Sleep: ${text(sleep)}`;
  if (signal != null) return `Signal: ${text(signal)}`;
  if (ask) return `Ask: ${text(ask.question)}`;
  if (approve && !tool && !command && !instructions) return `Approve: ${text(approve.question)}`;
  if (command) return text(command);
  if (instructions) return text(instructions);
  return /^(step|undo):/.test(tool) ? "Lua function" : (tool ?? "");
}

/** Says whether a planned step waits in the place of an action. */
export const onlyWaits = ({ tool, sh, instructions, sleep, signal, ask, approve, hold, child }) =>
  sleep != null || signal != null || Boolean(ask || hold || (approve && !tool && !sh && !instructions && child == null));
