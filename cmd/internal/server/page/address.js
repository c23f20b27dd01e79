// The filters of the list of runs. They are the address's query, so a link to a page keeps them.

export const FILTERS = ["script", "status", "trigger", "search", "since", "until"];

/** Returns those that are set, by name. */
export function filters() {
  const query = new URLSearchParams(location.search);
  return Object.fromEntries(FILTERS.map((name) => [name, query.get(name)]).filter(([, value]) => value));
}

/** Sets some filters, and clears those that are given as "". Listeners hear of it as of Back. */
export function setFilters(changes) {
  const query = new URLSearchParams(Object.entries({ ...filters(), ...changes }).filter(([, value]) => value));
  history.replaceState(history.state, "", `${location.pathname}${query.size ? `?${query}` : ""}${location.hash}`);
  dispatchEvent(new PopStateEvent("popstate"));
}
