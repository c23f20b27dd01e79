// Lists what keeps people from reading or reaching the page as it is: text with a contrast under 4.5:1,
// controls that have no name or that no key can reach, and a page that scrolls sideways.
() => {
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const painted = (colours) => {
    for (const [colour, alpha = 1] of colours) {
      Object.assign(pixel, { fillStyle: colour, globalAlpha: alpha });
      pixel.fillRect(0, 0, 1, 1);
    }
    return [...pixel.getImageData(0, 0, 1, 1).data].slice(0, 3);
  };
  // WCAG 2's relative luminance.
  const luminance = (rgb) => {
    const [r, g, b] = rgb.map((v) => (v / 255 <= 0.04045 ? v / 255 / 12.92 : ((v / 255 + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const contrast = (element) => {
    const styles = [];
    for (let e = element; e; e = e.parentElement) styles.unshift(getComputedStyle(e));
    const behind = [["white"], ...styles.map((style) => [style.backgroundColor])];
    const opacity = styles.reduce((product, style) => product * style.opacity, 1);
    const both = [behind, [...behind, [styles.at(-1).color, opacity]]].map((colours) => luminance(painted(colours)) + 0.05);
    return Math.max(...both) / Math.min(...both);
  };

  const problems = new Set();
  const name = (e) => [e.parentElement, e].map((part) => [part.localName, ...part.classList].join(".")).join(" > ");
  const seen = new Set();
  for (const e of document.querySelectorAll("#app *")) {
    const kind = `${name(e)} ${e.closest("[data-status]")?.dataset.status} ${e.style.color} ${e.matches("pre *") && e.style.cssText}`;
    if (seen.has(kind) || !e.checkVisibility() || e.closest(":disabled, [aria-disabled=true], [aria-busy=true], .unseen")) continue;
    const control = e.matches("a, button, input, select, textarea, summary");
    const hasText = e.matches("input, select, textarea") || [...e.childNodes].some((n) => n.nodeType === Node.TEXT_NODE && n.data.trim());
    if (hasText) seen.add(kind);
    if (hasText && contrast(e) < 4.5) problems.add(`${name(e)} has a contrast of ${contrast(e).toFixed(2)}`);
    if (control && !e.labels?.length && !e.ariaLabel && !e.title && (e.labels && e.localName !== "button" || !e.textContent.trim())) {
      problems.add(`${name(e)} has no name`);
    }
    if (e.onclick && !control && !e.hasAttribute("tabindex")) problems.add(`no key reaches ${name(e)}`);
  }
  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth) problems.add(`the page is ${scrollWidth} px wide`);
  return [...problems];
}
