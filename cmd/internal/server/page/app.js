// The page's frame: routes, the token, polling, and the notices that concern the whole server.

import { get, session, signIn } from "./api.js";
import { ComposePage } from "./compose.js";
import { h, mount, redraw } from "./dom.js";
import { basename } from "./format.js";
import { HomePage } from "./home.js";
import { icon } from "./icons.js";
import { RunPage } from "./run.js";
import { RunList } from "./runs.js";
import { block, collapseAll, focus, problem, submits, when } from "./widgets.js";

const POLL_EVERY = 2000;

const runs = new RunList();
let script = null;
let askingScript = false;
let page = null;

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
  const id = location.hash.match(/^#\/runs\/(.+)/)?.[1];
  page?.close?.();
  page = id ? new RunPage(decode(id)) : location.hash === "#/new" ? new ComposePage() : new HomePage();
  collapseAll();
  scrollTo(0, 0);
  poll();
}

function poll() {
  redraw();
  if (document.hidden) return page.rest?.();
  if (!session.token) return;
  runs.poll();
  page.poll?.();
  pollScript();
}

async function pollScript() {
  if (askingScript) return;
  askingScript = true;
  // The list of runs, which is asked for at the same moments, reports a failure.
  script = await get("/script").catch(() => script);
  askingScript = false;
  redraw();
}

const logo = () => h("img", { src: "/static/icon.svg", alt: "", width: 24, height: 24 });

function view() {
  const title = `${runs.waiting && `(${runs.waiting}) `}${page.title && `${page.title.slice(0, 80)} · `}nexus`;
  if (document.title !== title) document.title = title;
  if (!session.token) return tokenForm();
  const home = page instanceof HomePage;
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
        script && h("span.name.muted", null, basename(script.script)),
      ),
      h("a.button", { href: "#/new" }, icon("plus"), "New run"),
    ),
    h("div.notices", null, notices()),
    runs.view(page.result),
    h("main", { key: location.hash, tabindex: -1 }, page.view(script)),
  );
}

function notices() {
  const reload = script?.reload;
  return [
    session.lost && h("p.notice.lost", { role: "alert" }, icon("alert"), "The server cannot be reached. Trying again…"),
    reload?.error &&
      h(
        "section.notice.broken",
        { "aria-label": "Reload error" },
        icon("alert"),
        h(
          "p",
          null,
          h("strong", { role: "alert" }, "The script did not reload."),
          " The last version that loaded is still being served. Saved ",
          when(reload.time),
          ".",
        ),
        block("reload", reload.error),
      ),
  ];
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
        ".",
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
document.addEventListener("visibilitychange", poll);
setInterval(poll, POLL_EVERY);
setInterval(() => page.result?.status === "running" && redraw(), 500); // For the clocks.
