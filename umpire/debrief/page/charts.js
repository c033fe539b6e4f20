// A chart over the game's time. Its line for the present follows the slider.
function timeChart(width, height, left) {
  const x = (turn) => left + ((width - left - 14) * turn) / Math.max(lastTurn, 1);
  const chart = svg("svg", { class: "chart", viewBox: `0 0 ${width} ${height + 20}` });
  const every = [1, 2, 5, 10, 15, 30, 60, 120].find((turns) => x(turns) - x(0) > 62) ?? Math.ceil(lastTurn / 4);
  for (let turn = 0; turn <= lastTurn; turn += every) {
    chart.append(svg("line", { class: "grid", x1: x(turn), x2: x(turn), y2: height + 3 }),
      svg("text", { x: x(turn), y: height + 16, "text-anchor": "middle" }, story.times[turn]));
  }
  const now = svg("line", { class: "now", y2: height });
  now.follow = (turn) => now.setAttribute("transform", `translate(${x(turn)})`);
  chart.append(now);
  return { chart, x };
}

const inkOfDispatch = (kind, seat) => ({ order: "#2b2219", letter: "#b0720c" })[kind] ?? seat.ink;
const signs = {
  written: (x, y, ink) => svg("circle", { cx: x, cy: y, r: 3, fill: "#fffdf7", stroke: ink, "stroke-width": 1.6 }),
  atOnce: (x, y, ink) => svg("circle", { cx: x, cy: y, r: 3.6, fill: ink }),
  arrived: (x, y, ink) => svg("path", { d: `M${x - 5} ${y - 4}l7 4-7 4z`, fill: ink }),
  acted: (x, y) => svg("path", { d: `M${x + 3} ${y}l4-4 4 4-4 4z`, fill: "#1e7040" }),
  lost: (x, y) => svg("path", { d: `M${x - 4} ${y - 4}l8 8m0-8l-8 8`, stroke: "#c0261f", "stroke-width": 2.4 }),
};

function keyOf(sign, words) {
  return html("span", {}, svg("svg", { width: 16, height: 10 }, sign), words);
}

function timelineKey() {
  const bar = (ink, more = {}) => svg("path", { d: "M0 5h16", stroke: ink, "stroke-width": 2.4, ...more });
  return [
    keyOf(signs.written(8, 5, "#2b2219"), say("written")), keyOf(signs.arrived(9, 5, "#2b2219"), say("arrived")),
    keyOf(signs.atOnce(8, 5, "#2b2219"), say("atOnce")),
    !story.own && keyOf(signs.acted(2, 5), say("acted")), !story.own && keyOf(signs.lost(8, 5), say("lost")),
    keyOf(bar("#2b2219"), say("hisOrders")), keyOf(bar(story.seats[0].ink), say("hisReports")),
    keyOf(bar("#b0720c"), say("letters")), html("span", {}, say("chooseOne")),
  ].filter((part) => part);
}

function laneOf(seat, passages, width, choose) {
  const named = passages.length <= (width > 600 ? 24 : 12);
  const pitch = named ? 19 : 12;
  const measure = timeChart(width, 0, 18).x;
  const rows = [];
  const placed = passages.map((passage) => {
    const end = passage.arrived ?? passage.lost ?? (story.own ? passage.written : lastTurn);
    const name = passage.kind === "order" ? say("to", passage.to) : passage.from;
    const label = named ? (name.length > 26 ? `${name.slice(0, 25)}…` : name) : "";
    const room = label.length * 6.4;
    let [left, right] = [measure(passage.written) - 6, measure(Math.max(end, passage.acted ?? 0)) + 13];
    const onLeft = right + room > width;
    const labelX = onLeft ? left : right;
    if (onLeft) left -= room;
    else right += room;
    let row = rows.findIndex((until) => until < left);
    if (row < 0) row = rows.length;
    rows[row] = right;
    return { passage, end, label, labelX, onLeft, left, right, y: (row + 0.6) * pitch };
  });
  const { chart, x } = timeChart(width, rows.length * pitch + 6, 18);
  for (const { passage, end, label, labelX, onLeft, left, right, y } of placed) {
    const ink = inkOfDispatch(passage.kind, seat);
    const open = passage.arrived === null && passage.lost === null ? { "stroke-dasharray": "3 4" } : {};
    const atOnce = passage.arrived === passage.written;
    const dispatch = svg("g", {
      class: "dispatch", tabindex: 0, role: "button", onclick: () => choose(passage, dispatch),
      onkeydown: (event) => event.key === "Enter" && choose(passage, dispatch),
    },
    svg("title", {}, `${say("fromTo", passage.from, passage.to)}: ${passage.text}`),
    svg("rect", { x: left, y: y - pitch / 2, width: right - left, height: pitch, rx: 4, fill: "transparent" }),
    svg("path", { d: `M${x(passage.written)} ${y}H${x(end)}`, stroke: ink, "stroke-width": 2.4, ...open }),
    passage.acted > end && svg("path", { d: `M${x(end)} ${y}H${x(passage.acted) + 3}`, stroke: "#1e7040", "stroke-dasharray": "1 2" }),
    (atOnce ? signs.atOnce : signs.written)(x(passage.written), y, ink),
    [...(atOnce ? [] : ["arrived"]), "acted", "lost"].map((sign) =>
      passage[sign] !== null && signs[sign](x(passage[sign]), y, ink)),
    label && svg("text", { x: labelX, y: y + 4, "text-anchor": onLeft ? "end" : "start" }, label));
    chart.append(dispatch);
  }
  return chart;
}

// Every seat's plot of one measure has the same scale, so that they can be compared.
function measures() {
  const oldest = Math.max(...story.seats.flatMap((seat) => [...seat.enemyAge, ...seat.ownAge]));
  const [seconds, title] = story.turnSeconds >= 86400 ? [86400, "ageInDays"] : oldest > 14400 ? [3600, "ageInHours"] : [60, "ageInMinutes"];
  const age = { title: say(title), per: seconds, lines: { enemyAge: say("ofEnemy"), ownAge: say("ofOwn") } };
  if (story.own) return [age, { title: say("contactsPlot"), per: 1, whole: true, lines: { contacts: say("contactsLine") } }];
  return [
    age,
    { title: say("errorPlot", story.lengths), per: 1, lines: { enemyError: say("ofEnemy"), ownError: say("ofOwn") } },
    { title: say("wrongPlot"), per: 1, whole: true, lines: { unknown: say("unknownLine"), phantoms: say("phantomsLine") } },
  ];
}

function plotOf(seat, measure, width, seek) {
  const height = 104;
  const names = Object.keys(measure.lines);
  const most = Math.max(...story.seats.flatMap((each) => names.flatMap((name) => each[name]))) / measure.per || 1;
  const power = 10 ** Math.floor(Math.log10(most / 3));
  const step = Math.max([1, 2, 5, 10].map((times) => times * power).find((each) => each * 3 >= most), measure.whole ? 1 : 0);
  const steps = Math.ceil(most / step - 1e-9);
  const y = (value) => height - ((height - 8) * value) / (steps * step);
  const { chart, x } = timeChart(width, height, 40);
  for (let index = 0; index <= steps; ++index) {
    chart.prepend(svg("line", { class: "grid", x1: x(0), x2: x(lastTurn), y1: y(index * step), y2: y(index * step) }),
      svg("text", { x: x(0) - 6, y: y(index * step) + 4, "text-anchor": "end" }, (index * step).toLocaleString(language)));
  }
  const pens = [{ stroke: seat.ink, "stroke-width": 2.4 }, { stroke: "#6b5c44", "stroke-width": 1.6, "stroke-dasharray": "4 4" }];
  names.forEach((name, index) => {
    // A turn without a value breaks the line.
    const runs = [];
    seat[name].forEach((value, turn, all) => {
      if (value === null) return;
      if (turn === 0 || all[turn - 1] === null) runs.push([]);
      runs.at(-1).push([x(turn), y(value / measure.per)]);
    });
    for (const run of runs) {
      if (index === 0) chart.append(svg("path", { d: `M${run[0][0]} ${height}L${run.join(" ")}V${height}z`, fill: seat.ink, opacity: 0.1 }));
      chart.append(svg("path", { d: `M${run.join(" ")}h0`, fill: "none", "stroke-linejoin": "round", "stroke-linecap": "round", ...pens[index] }));
    }
  });
  chart.addEventListener("click", (event) => {
    const across = (event.clientX - chart.getBoundingClientRect().left) * (width / chart.clientWidth);
    seek(Math.round((across - x(0)) / (x(1) - x(0))));
  });
  return [
    html("h5", {}, measure.title), chart,
    html("p", { class: "key" }, names.map((name, index) => keyOf(svg("path", { d: "M0 5h16", ...pens[index] }), measure.lines[name]))),
  ];
}

