// A view is {x, y, size}: its centre and the least extent that it shows, in pixels of the ground's image.
// "Whose" is a seat's number, or TRUTH.
const TRUTH = -1;
const reelOf = (whose) => (whose === TRUTH ? maps.truth : maps.beliefs[whose]);
const wholeMap = { x: maps.width / 2, y: maps.height / 2, size: Infinity };

byId("stock").firstChild.append(
  ...maps.grounds.map((href, index) => svg("image", { id: `ground${index}`, href, width: maps.width, height: maps.height })),
  ...maps.sprites.map(({ image, reach }, index) =>
    svg("image", { id: `sprite${index}`, href: image, x: -reach, y: -reach, width: 2 * reach, height: 2 * reach })));

// The ground that a drawing of that shape shows of a view, kept on the map.
function boxOf(view, width, height) {
  const all = Math.max(maps.width / width, maps.height / height);
  const wanted = Math.max((view.wide ?? view.size) / width, (view.high ?? view.size) / height);
  const unit = Math.min(all, wanted);
  const start = (centre, extent, whole) =>
    extent >= whole ? (whole - extent) / 2 : clamp(centre - extent / 2, 0, whole - extent);
  const [wide, high] = [width * unit, height * unit];
  return { left: start(view.x, wide, maps.width), top: start(view.y, high, maps.height), wide, high, unit };
}

// All the ground on which any piece ever lay.
function viewOfTheAction() {
  if (!maps.pieces.length) return wholeMap;
  const range = (axis) => maps.pieces.reduce(
    ([least, most], piece) => [Math.min(least, piece[axis]), Math.max(most, piece[axis])], [Infinity, -Infinity]);
  const [[left, right], [top, bottom]] = [range(1), range(2)];
  const room = (extent) => Math.max(extent + 110, 380);
  return { x: (left + right) / 2, y: (top + bottom) / 2, wide: room(right - left), high: room(bottom - top) };
}

// A place, with the nearest piece of each side in the truth, so that both parties to a moment are seen.
function viewOn(at, turn, whose) {
  if (!at) return viewOfTheAction();
  const nearest = new Map();
  for (const index of reelOf(maps.truth ? TRUTH : whose).frames[turn][1]) {
    const [, x, y, , label] = maps.pieces[index];
    const ink = maps.labels[label][1];
    nearest.set(ink, Math.min(nearest.get(ink) ?? Infinity, Math.hypot(x - at[0], y - at[1])));
  }
  return { x: at[0], y: at[1], size: clamp(2.5 * Math.max(0, ...nearest.values()), 330, 760) };
}

function markOf([shape, line, label, tentative, radius], unit) {
  const ink = maps.labels[label][1];
  if (typeof shape === "number")
    return svg("use", { href: `#sprite${shape}`, transform: `translate(${line[0]} ${line[1]}) scale(${0.8 * unit})` });
  const width = ({ arrow: 2, stroke: 2.6, barrier: 4 }[shape] ?? 1.3) * unit;
  const pen = { stroke: ink, "stroke-width": width, opacity: shape === "bearing" ? 0.4 : 0.75 };
  const dashes = tentative || shape === "bearing" ? { "stroke-dasharray": `${4 * unit} ${5 * unit}` } : {};
  if (shape === "ring") return svg("circle", { cx: line[0], cy: line[1], r: radius, ...pen, ...dashes });
  if (line.length < 4) return null;
  const drawn = svg("g", {}, svg("path", { d: `M${line.join(" ")}`, ...pen, ...dashes }));
  if (shape === "arrow") {
    const [x, y] = line.slice(-2);
    const [fromX, fromY] = line.slice(-6);
    const degrees = (Math.atan2(y - fromY, x - fromX) * 180) / Math.PI;
    drawn.append(svg("path", {
      d: `M${-8 * unit} ${-4 * unit}L0 0 ${-8 * unit} ${4 * unit}`, transform: `translate(${x} ${y}) rotate(${degrees})`, ...pen,
    }));
  }
  return drawn;
}

// Each label takes the first free place round its piece, or is left out.
function lettered(labels, taken, box) {
  const size = 11 * box.unit;
  const meets = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
  const inView = (a) =>
    a[0] > box.left && a[2] < box.left + box.wide && a[1] > box.top && a[3] < box.top + box.high;
  return labels.map(({ text, ink, x, y, reach, isAge }) => {
    const half = text.length * size * 0.31 + box.unit;
    const [across, down] = [reach + half + 2 * box.unit, reach + size * 0.7];
    // A name that stood farther off would be taken for another piece's.
    const farther = isAge ? [[0, down + size * 1.2], [0, -down - size * 1.2]] : [];
    for (const [dx, dy] of [[0, down], [0, -down], [across, 0], [-across, 0], ...farther]) {
      const place = [x + dx - half, y + dy - size * 0.58, x + dx + half, y + dy + size * 0.58];
      if (!inView(place) || taken.some((other) => meets(place, other))) continue;
      taken.push(place);
      return svg("text", {
        x: x + dx, y: y + dy + size * 0.36, fill: ink, class: isAge ? "age" : "name",
        "font-size": size, "stroke-width": 3 * box.unit, "text-anchor": "middle",
      }, text);
    }
    return null;
  });
}

const boxFor = (drawing, view) => boxOf(view, drawing.clientWidth || 400, drawing.clientHeight || 300);

function drawMap(drawing, whose, turn, box, ringed) {
  const { unit } = box;
  const [shown, pieces, marks] = reelOf(whose).frames[turn];
  const labels = [];
  const ages = [];
  const taken = [];
  // What is part of the ground lies under the troops.
  const isTroops = (index) => maps.sprites[maps.pieces[index][0]].scale >= 0;
  const drawn = [...pieces].sort((a, b) => isTroops(a) - isTroops(b)).map((index) => {
    const [sprite, trueX, trueY, degrees, label, seen, asideX = 0, asideY = 0] = maps.pieces[index];
    const look = maps.sprites[sprite];
    const scale = look.scale < 0 ? -look.scale : Math.max(clamp(1.05 - 0.2 * unit, 0.55, 0.85) * unit, look.scale);
    const [x, y] = [trueX + asideX * scale, trueY + asideY * scale];
    const [text, ink] = maps.labels[label];
    const reach = (look.front / 2) * scale;
    const age = seen < 0 ? 0 : shown - seen;
    const ago = age > 0 ? say("ago", span(age * story.turnSeconds)) : "";
    if (isTroops(index)) taken.push([x - reach, y - reach, x + reach, y + reach]);
    if (text && isTroops(index)) labels.push({ text, ink, x, y, reach });
    const told = (other) => other.text === ago && other.ink === ink && Math.hypot(other.x - x, other.y - y) < 110 * unit;
    if (ago && !ages.some(told)) ages.push({ text: ago, ink, x, y, reach, isAge: true });
    return svg("g", { class: "piece", opacity: Math.max(0.6, 1 - age * 0.025) },
      (asideX || asideY) && svg("path", { d: `M${trueX} ${trueY}L${x} ${y}`, stroke: ink, "stroke-width": unit }),
      svg("use", { href: `#sprite${sprite}`, transform: `translate(${x} ${y}) rotate(${degrees}) scale(${scale})` }),
      svg("title", {}, [text, ago].filter((part) => part).join(", ")));
  });
  for (const [, line, label] of marks.map((index) => maps.marks[index])) {
    const [text, ink] = maps.labels[label];
    if (text) labels.push({ text, ink, x: line[0], y: line[1], reach: 6 * unit, isAge: true });
  }
  const ring = (stroke, width) =>
    ringed && svg("circle", { cx: ringed[0], cy: ringed[1], r: 34 * unit, stroke, "stroke-width": width * unit });
  drawing.setAttribute("viewBox", `${box.left} ${box.top} ${box.wide} ${box.high}`);
  if (!drawing.firstChild) drawing.append(svg("use"), svg("g"));
  drawing.firstChild.setAttribute("href", `#ground${reelOf(whose).grounds[turn]}`);
  drawing.lastChild.replaceWith(svg("g", {}, ring("#fffdf4aa", 6), ring("#e08a00", 2.5),
    marks.map((index) => markOf(maps.marks[index], unit)), drawn, lettered([...ages, ...labels], taken, box)));
}

