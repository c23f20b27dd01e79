// The page's frame: routes, the token, polling, and the notices that concern the whole server.

import { session, signIn, signOut } from "./api.js";
import { ComposePage } from "./compose.js";
import { h, mount, redraw } from "./dom.js";
import { basename, count } from "./format.js";
import { HomePage } from "./home.js";
import { icon } from "./icons.js";
import { account, identify, may } from "./identity.js";
import { LocksPage } from "./locks.js";
import { RunPage } from "./run.js";
import { RunList } from "./runs.js";
import { Scripts } from "./scripts.js";
import { block, collapseAll, focus, problem, submits, when } from "./widgets.js";

const POLL_EVERY = 2000;
const MOST_NOTICES = 3; // The list of scripts marks them all.

const runs = new RunList();
const scripts = new Scripts();
let page = null;
let query = location.search;

function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // A stray "%" stands for itself.
  }
}

function route() {
  const token = location.hash.match(/^#token=(.+)/)?.[1];
  if (token) {
    signIn(decode(token));
    history.replaceState(null, "", "#/");
  }
  const id = location.hash.match(/^#\/runs\/([^?]+)/)?.[1];
  const again = location.hash.match(/^#\/again\/(.+)/)?.[1];
  page?.close?.();
  if (id) page = new RunPage(decode(id));
  else if (again || location.hash === "#/new") page = new ComposePage(scripts, again && decode(again));
  else page = location.hash === "#/locks" ? new LocksPage() : new HomePage();
  collapseAll();
  scrollTo(0, 0);
  poll();
}

function poll() {
  query = location.search;
  redraw();
  if (!session.token) return;
  identify();
  runs.poll().then(entitle); // A hidden tab is not redrawn.
  if (document.hidden) return;
  page.poll?.();
  scripts.poll();
}

const logo = () => h("img", { src: "/static/icon.svg", alt: "", width: 24, height: 24 });

function entitle() {
  const title = `${runs.needy && `(${runs.needy}) `}${page.title && `${page.title.slice(0, 80)} · `}nexus`;
  if (document.title !== title) document.title = title;
}

function view() {
  entitle();
  if (!session.token) return tokenForm();
  const home = page instanceof HomePage;
  const script = scripts.chosen;
  return h(
    "div.shell",
    { class: home && "home" },
    h(
      "button.button.skip",
      { type: "button", onclick: () => document.querySelector("main").focus() },
      "Skip to content",
    ),
    h(
      "header.masthead",
      null,
      h(
        "a.brand",
        { href: "#/", title: "The script and its triggers" },
        icon("back"),
        logo(),
        h("strong", null, "nexus"),
        scripts.all && h("span.name.muted", null, script ? basename(script.script) : count(scripts.all.length, "script")),
      ),
      may("run") && h("a.button", { href: "#/new" }, icon("plus"), "New run"),
    ),
    h("div.notices", null, notices()),
    runs.view(page.result, scripts),
    h("main", { key: `${location.hash.split("?")[0]} ${page instanceof RunPage || scripts.filter}`, tabindex: -1 }, page.view(scripts)),
    account(signOut),
  );
}

function notices() {
  const shown = scripts.chosen ? [scripts.chosen] : (scripts.all ?? []);
  const failing = shown.filter(({ error }) => error);
  const trouble = session.lost
    ? "The server cannot be reached. Trying again…"
    : session.slowReads > 0 && "The server is slow to answer, so this page may be out of date.";
  return [
    trouble && h("p.notice.lost", { role: "alert" }, icon("alert"), trouble),
    failing.slice(0, MOST_NOTICES).map(loadError),
  ];
}

function loadError({ name, error, reload, loaded }) {
  const subject = scripts.several ? name : "The script";
  return h(
    "section.notice.broken",
    { key: name, "aria-label": "Reload error" },
    icon("alert"),
    h(
      "p",
      null,
      h("strong", { role: "alert" }, `${subject} ${loaded === false ? "does not load" : "did not reload"}.`),
      loaded === false ? " It is not served until it does." : " The last version that loaded is still being served.",
      reload && [" Saved ", when(reload.time), "."],
    ),
    block(`reload ${name}`, error),
  );
}

function tokenForm() {
  const enter = (form) => {
    signIn(form.get("token").trim());
    poll();
  };
  return h(
    "main.gate",
    null,
    h(
      "form.card.parts",
      { onsubmit: submits(enter) },
      logo(),
      h("h1", null, "Enter the server's token"),
      h(
        "p.muted",
        null,
        "It is in the address that ",
        h("code", null, "nexus serve"),
        " printed, or in ",
        h("code", null, "NEXUS_TOKEN"),
        ". Your own, from ",
        h("code", null, "nexus token add"),
        ", works too.",
      ),
      h("input", {
        name: "token",
        type: "password",
        "aria-label": "Token",
        required: true,
        autocomplete: "off",
        mounted: focus,
      }),
      problem(session.refused && "The server does not accept that token."),
      h("button.button.primary", null, "Continue"),
    ),
  );
}

mount(document.getElementById("app"), view);
route();
addEventListener("hashchange", route);
// Chromium tells of no change of the hash if Back changes the query too. An untrusted event is from setFilters.
addEventListener("popstate", ({ isTrusted }) => (isTrusted && location.search !== query ? route() : poll()));
document.addEventListener("visibilitychange", poll);
setInterval(poll, POLL_EVERY);
setInterval(() => page.result && !page.result.ended && redraw(), 500); // For the clocks.
