// A pen is how a terminal would draw text: what the SGR sequences so far have chosen. Its colours are moved as far as
// it takes to be readable, since a program cannot know the page's background.

const LEAST_CONTRAST = 4.55;
const MOST_REMEMBERED = 5000;

const rgb = (n) => [n >> 16, (n >> 8) & 255, n & 255];
const theme = (paper, ink, ...palette) => ({ paper: rgb(paper), ink: rgb(ink), palette: palette.flat().map(rgb) });

// Black, red, green, yellow, blue, magenta, cyan and white; and then their bright forms.
const THEMES = [
  theme(
    0xf4f5f7,
    0x1a1c23,
    [0x1a1c23, 0xc52f3a, 0x17794a, 0x8a6500, 0x1a68d1, 0x9a3bb8, 0x0b7585, 0xc4c7d0],
    [0x626775, 0xe5484d, 0x2aa566, 0xd9a400, 0x3f8cf3, 0xc05ae0, 0x17a5ba, 0xffffff],
  ),
  theme(
    0x101116,
    0xe8e9ee,
    [0x262832, 0xf7777f, 0x46c283, 0xe9b04a, 0x62a8ff, 0xd08cf0, 0x4cc3d4, 0xcbcdd6],
    [0x7d8291, 0xff9ba1, 0x74e0a8, 0xffd27a, 0x93c4ff, 0xe4b0fb, 0x84e1ee, 0xffffff],
  ),
];

export const PLAIN = {};

const CODES = new Map([
  [1, { bold: true }],
  [2, { dim: true }],
  [3, { italic: true }],
  [4, { underline: true }],
  [7, { inverse: true }],
  [9, { struck: true }],
  [21, { underline: true }],
  [22, { bold: false, dim: false }],
  [23, { italic: false }],
  [24, { underline: false }],
  [27, { inverse: false }],
  [29, { struck: false }],
  [39, { fore: false }],
  [49, { back: false }],
]);
for (let i = 0; i < 8; i++) {
  CODES.set(30 + i, { fore: { index: i } }).set(90 + i, { fore: { index: 8 + i } });
  CODES.set(40 + i, { back: { index: i } }).set(100 + i, { back: { index: 8 + i } });
}

// The codes that a colour follows. That of an underline is read only so that it is not taken for further codes.
const COLOURED = { 38: "fore", 48: "back", 58: null };

// A large log changes between the same few pens again and again.
const changes = new Map();

/** Returns the pen after a sequence with parameters such as "1;38;5;208". */
export function changePen(pen, parameters) {
  const key = `${pen.key} ${parameters}`;
  if (!changes.has(key)) {
    if (changes.size === MOST_REMEMBERED) changes.clear();
    changes.set(key, applyCodes(pen, parameters.split(";")));
  }
  return changes.get(key);
}

function applyCodes({ key, ...traits }, codes) {
  for (let i = 0; i < codes.length; i++) {
    let [code, ...rest] = codes[i].split(":").map(Number);
    if (code in COLOURED) {
      if (rest.length === 0) {
        rest = codes.slice(i + 1, i + (Number(codes[i + 1]) === 2 ? 5 : 3)).map(Number);
        i += rest.length;
      }
      const colour = readColour(rest);
      if (colour && COLOURED[code]) traits[COLOURED[code]] = colour;
    } else if (code === 0) {
      traits = {};
    } else {
      Object.assign(traits, CODES.get(code === 4 && rest[0] === 0 ? 24 : code));
    }
  }
  return Object.values(traits).some(Boolean) ? { ...traits, key: JSON.stringify(traits) } : PLAIN;
}

function readColour([mode, ...values]) {
  if (values.some((value) => value > 255)) return null;
  if (mode === 5 && values.length > 0) return { index: values[0] };
  // The form with colons may name a colour space first.
  return mode === 2 && values.length >= 3 ? { exact: values.length > 3 ? values.slice(1, 4) : values } : null;
}

function resolve({ index, exact }, { palette }) {
  if (exact || index < 16) return exact ?? palette[index];
  if (index >= 232) return Array(3).fill(8 + 10 * (index - 232));
  return [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6).map((level) => level && 55 + 40 * level);
}

function luminance(colour) {
  const [r, g, b] = colour.map((v) => (v <= 10 ? v / 255 / 12.92 : ((v / 255 + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(...colours) {
  const [a, b] = colours.map((colour) => luminance(colour) + 0.05);
  return Math.max(a / b, b / a);
}

const mix = (from, to, share) => from.map((v, i) => Math.round(v + (to[i] - v) * share));

// Black or white always has enough contrast, whatever the background.
function readable(fore, back) {
  const [black, white] = [rgb(0), rgb(0xffffff)];
  const extreme = contrast(black, back) > contrast(white, back) ? black : white;
  for (let share = 0; share < 1; share += 0.04) {
    const moved = mix(fore, extreme, share);
    if (contrast(moved, back) >= LEAST_CONTRAST) return moved;
  }
  return extreme;
}

function coloursOf(pen, theme) {
  let fore = pen.fore ? resolve(pen.fore, theme) : theme.ink;
  let back = pen.back ? resolve(pen.back, theme) : theme.paper;
  if (pen.inverse) [fore, back] = [back, fore];
  return { fore: readable(pen.dim ? mix(fore, back, 0.4) : fore, back), back };
}

const looks = new WeakMap();

/** Returns the props of an element that is drawn with a pen. */
export function lookOf(pen) {
  if (!looks.has(pen)) {
    const both = THEMES.map((theme) => coloursOf(pen, theme));
    const css = (side) => `light-dark(${both.map((colours) => `rgb(${colours[side].join(" ")})`).join(", ")})`;
    const traits = ["bold", "italic", "underline", "struck"].filter((trait) => pen[trait]);
    if (pen.back || pen.inverse) traits.push("filled");
    looks.set(pen, { class: ["pen", ...traits].join(" "), vars: { fore: css("fore"), back: css("back") } });
  }
  return looks.get(pen);
}
