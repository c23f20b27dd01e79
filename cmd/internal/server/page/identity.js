// Who is signed in, what their token may do, and the name under which they decide.

import { get, post, session } from "./api.js";
import { Dialog } from "./dialog.js";
import { h, redraw } from "./dom.js";

/** The token's `name`, `roles` and `scripts`. It may do nothing until the server has said so. */
export let me = { roles: [] };
let askedWith = null;

export async function identify() {
  if (askedWith === session.token) return;
  askedWith = session.token;
  me = await get("/me").catch(() => ((askedWith = null), { roles: [] }));
  redraw();
}

const same = (a, b) => a?.toLowerCase() === b?.toLowerCase();
const has = (word) => me.roles.some((role) => same(role, word));

/** Says whether the token has a role: "run", "approve" or "admin". */
export const may = (role) => has(role) || has("admin");

/** Says whether the token may cancel or resume a run. */
export const mayDirect = ({ started_by }) => may("admin") || (may("run") && same(started_by, me.name));

/** Says why a question is not the reader's to decide, or gives null if it is. */
export function whyNotMine(deciders) {
  if (!me.roles.length) return "The server has not yet said what your token may do.";
  if (!may("approve")) return `Deciding takes the role approve, and your token has only ${me.roles.join(", ")}.`;
  if (!deciders) return null;
  if (!me.name) return "Only a named person may decide this. Sign in with your own token, from nexus token add.";
  if (deciders.by && !deciders.by.some((word) => same(word, me.name) || has(word))) {
    return `Only ${deciders.by.join(" or ")} may decide this, and you are signed in as ${me.name}.`;
  }
  return same(deciders.starter, me.name) ? "You have started this run, so somebody else has to decide." : null;
}

/** The name that is recorded of what the reader does, if it is known. */
export const myName = () => me.name ?? localStorage.getItem("name") ?? undefined;

const nameDialog = new Dialog();

/** Posts in the reader's name. If the token has none, this asks for one the first time, and sends nothing without it. */
export async function postAsMe(path, body, headers) {
  if (!myName()) await nameDialog.open();
  if (!myName()) throw new Error("Nothing was sent, as the record needs your name.");
  return post(path, { ...body, by: myName() }, headers);
}

function askName() {
  return nameDialog.view({
    title: "What is your name?",
    fields: [
      h("p.muted", null, "The server's own token has no name. This one is recorded with what you decide, and this browser remembers it."),
      h("input", { name: "name", "aria-label": "Your name", value: myName(), required: true, pattern: "(?! *timeout *$).*\\S.*", maxlength: 64, autocomplete: "name" }),
    ],
    confirm: h("button.button.primary", null, "Continue"),
    send: (form) => localStorage.setItem("name", form.get("name").trim()),
  });
}

export function account(signOut) {
  const roles = [me.roles.join(", "), me.scripts && `only ${me.scripts.join(", ")}`].filter(Boolean).join(" · ");
  const action = (label, onclick) => h("button.link", { type: "button", onclick }, label);
  return h(
    "footer.account",
    { "aria-label": "Signed in" },
    me.roles.length > 0 && h("p", null, h("strong", null, myName() ?? "The server's token"), h("span.muted", null, ` ${roles}`)),
    !me.name && myName() && action("Change name", () => nameDialog.open()),
    action("Sign out", signOut),
    askName(),
  );
}
