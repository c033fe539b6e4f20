const state = { turn: 0, view: viewOfTheAction(), box: null, ringed: null, told: null, point: -1, playing: null };
const titleOf = (whose) => (whose === TRUTH ? say("truth") : say("believed", story.seats[whose].name));
const inkOf = (whose) => (whose === TRUTH ? "#2b2219" : story.seats[whose].ink);
const paragraphs = (sentences) => sentences.map((sentence) => html("p", {}, sentence));

function standingOf(whose, turn) {
  if (whose === TRUTH) return say("everything");
  const seat = story.seats[whose];
  const age = seat.enemyAge[turn];
  const shown = reelOf(whose).frames[turn][0];
  return [
    shown < turn && say("lastShown", story.times[shown]),
    seat.contacts[turn] ? counted(seat.contacts[turn], "contact") : say("noEnemy"),
    age > 0 && say("old", span(age)),
    seat.unknown[turn] > 0 && counted(seat.enemies[turn], "unknownBlock", seat.unknown[turn]),
    seat.phantoms[turn] > 0 && counted(seat.phantoms[turn], "phantom"),
  ].filter((part) => part).join(" · ");
}

function paneOf(whose) {
  const choices = [...story.seats.keys(), ...(story.own ? [] : [TRUTH])];
  const choice = html("select", { "aria-label": say("whoseMap"), onchange: () => draw() },
    choices.map((value) => html("option", { value }, titleOf(value))));
  choice.value = whose;
  choice.disabled = choices.length === 1;
  const drawing = svg("svg", { class: "map", role: "img", "aria-label": say("map") });
  drawing.addEventListener("pointerdown", (down) => {
    const { left, top, wide, high, unit } = state.box;
    drawing.setPointerCapture(down.pointerId);
    drawing.onpointermove = (move) => look({
      x: left + wide / 2 - (move.clientX - down.clientX) * unit, y: top + high / 2 - (move.clientY - down.clientY) * unit, wide, high,
    });
  });
  drawing.addEventListener("lostpointercapture", () => (drawing.onpointermove = null));
  const standing = html("figcaption");
  const figure = html("figure", { class: "pane" }, choice, drawing, standing);
  byId("panes").append(figure);
  return { figure, choice, drawing, standing };
}

const firstEnemy = story.seats.findIndex((seat) => seat.side !== story.seats[0].side);
const panes = (story.own ? [0] : [0, TRUTH, firstEnemy]).filter((whose, place) =>
  (place === 1 || whose in story.seats)).map(paneOf);

function draw() {
  const { turn, told } = state;
  state.box = boxFor(panes[0].drawing, state.view);
  byId("slider").value = turn;
  byId("slider").setAttribute("aria-valuetext", story.times[turn]);
  byId("clock").textContent = story.times[turn];
  for (const { figure, choice, drawing, standing } of panes) {
    const whose = Number(choice.value);
    figure.style.setProperty("--seat", inkOf(whose));
    standing.textContent = standingOf(whose, turn);
    drawMap(drawing, whose, turn, state.box, state.ringed);
  }
  const passed = story.landmarks.filter((landmark) => landmark.turn <= turn).at(-1);
  const [lead, text] = told ?? (passed ? [story.times[passed.turn], passed.text] : ["", say("hint")]);
  byId("caption").replaceChildren(html("b", {}, lead), " ", text);
  for (const line of document.querySelectorAll(".now")) line.follow(turn);
}

function seek(turn) {
  Object.assign(state, { turn: clamp(turn, 0, lastTurn), ringed: null, told: null });
  draw();
}

function look(view) {
  state.view = view;
  draw();
}

function zoom(factor) {
  const { left, top, wide, high } = state.box;
  if (wide / factor > 90) look({ x: left + wide / 2, y: top + high / 2, wide: wide / factor, high: high / factor });
}

function setPlaying(playing) {
  clearInterval(state.playing);
  state.playing = null;
  byId("play").textContent = playing ? "❚❚" : "▶";
  byId("play").setAttribute("aria-label", playing ? say("pause") : say("play"));
  if (!playing) return;
  if (state.turn === lastTurn) seek(0);
  state.playing = setInterval(() => {
    seek(state.turn + 1);
    if (state.turn === lastTurn) setPlaying(false);
  }, clamp(30000 / (lastTurn + 1), 150, 800));
}

// Puts a moment on the maps, with its seat in the place of one of his own side.
function jumpTo({ turn, at, seat }, lead, text) {
  setPlaying(false);
  const shown = (pane) => Number(pane.choice.value);
  if (seat !== undefined && !panes.some((pane) => shown(pane) === seat)) {
    const ally = panes.find((pane) => story.seats[shown(pane)]?.side === story.seats[seat].side);
    (ally ?? panes[0]).choice.value = seat;
  }
  Object.assign(state, { turn, ringed: at, told: [lead, text], view: viewOn(at, turn, seat ?? 0) });
  draw();
  byId("theatre").scrollIntoView({ block: "nearest" });
}

function showPoint(index) {
  const point = story.points[index];
  state.point = index;
  jumpTo(point, `${point.title}.`, point.text);
}

function setUpTheatre() {
  const glyphs = { sighting: "◉", fight: "✕", ambush: "!", decoy: "?", "lost-rider": "†", correction: "±", umpire: "★" };
  byId("landmarks").append(...story.landmarks.map((landmark, index) => {
    const words = `${story.times[landmark.turn]} ${landmark.text}`;
    const button = html("button", {
      class: landmark.kind, title: words, "aria-label": words,
      onclick: () => jumpTo(landmark, story.times[landmark.turn], landmark.text),
    }, glyphs[landmark.kind] ?? "•");
    // Those of one turn stand side by side, and keep to the track.
    const first = story.landmarks.findIndex((other) => other.turn === landmark.turn);
    const others = story.landmarks.filter((other) => other.turn === landmark.turn).length - 1;
    const share = landmark.turn / Math.max(lastTurn, 1);
    button.style.left = `calc(${100 * share}% + ${(index - first - others * share) * 17}px)`;
    return button;
  }));
  byId("slider").max = lastTurn;
  byId("slider").addEventListener("input", (event) => {
    setPlaying(false);
    seek(Number(event.target.value));
  });
  byId("play").onclick = () => setPlaying(!state.playing);
  byId("zoom-in").onclick = () => zoom(1.5);
  byId("zoom-out").onclick = () => zoom(1 / 1.5);
  byId("whole-map").onclick = () => look(wholeMap);
  byId("next-point").onclick = () => showPoint((state.point + 1) % story.points.length);
  byId("next-point").hidden = byId("points-heading").hidden = !story.points.length;
}

function setUpPlans() {
  byId("outcome").textContent = story.outcome.join(" ");
  byId("plan-cards").append(...story.seats.map((seat) => html("article", { class: "card", ink: seat.ink },
    html("h4", {}, seat.name),
    html("h5", {}, say("hisPlan")),
    html("p", { class: seat.plan ? "plan" : "aside" }, seat.plan || say("noPlan")),
    seat.briefing && [html("h5", {}, say("hisBriefing")), html("p", { class: "briefing" }, seat.briefing)])));
}

function drawCharts() {
  const width = byId("lanes").clientWidth;
  byId("lanes").replaceChildren(...story.seats.map((seat, number) => {
    const passages = story.passages.filter((passage) => passage.seat === number);
    const reading = html("div", { class: "reading", "aria-live": "polite" });
    const choose = (passage, drawn) => {
      drawn.parentNode.querySelector(".chosen")?.classList.remove("chosen");
      drawn.classList.add("chosen");
      reading.replaceChildren(html("h5", {}, say(passage.kind, passage.from, passage.to)),
        html("p", {}, passage.text), html("p", { class: "aside" }, passage.fate));
      seek(passage.written);
    };
    return html("div", { class: "lane", ink: seat.ink }, html("h4", {}, seat.name), html("p", {}, seat.onDispatches),
      passages.length > 0 && laneOf(seat, passages, width, choose), reading);
  }));
  byId("plots").replaceChildren();
  const all = measures();
  for (const seat of story.seats) {
    const places = all.map(() => html("div"));
    byId("plots").append(html("div", { class: "plots", ink: seat.ink },
      html("h4", {}, seat.name), html("p", {}, seat.onPicture), html("div", {}, places)));
    places.forEach((place, index) => place.append(...plotOf(seat, all[index], place.clientWidth, seek)));
  }
}

function orderOf(order) {
  const seat = story.seats[order.seat];
  const lead = `${say("fromTo", seat.name, order.to)}:`;
  const columns = [[say("knew"), order.knew], [say("wasTrue"), order.wasTrue], [say("onItsWay"), order.onItsWay]];
  return html("details", { ink: seat.ink },
    html("summary", {}, html("time", {}, story.times[order.turn]), html("b", {}, lead), " ", order.text),
    html("div", { class: "columns" }, columns.map(([title, sentences]) =>
      sentences.length > 0 && html("div", {}, html("h5", {}, title), paragraphs(sentences)))),
    html("p", {}, html("span", { class: "aside" }, order.fate),
      html("button", { onclick: () => jumpTo(order, lead, order.text) }, say("showOnMaps"))));
}

const orders = story.orders.map(orderOf);
const vignettes = [];

function pointOf(point, index) {
  const inspect = () => {
    orders[point.order].open = true;
    orders[point.order].scrollIntoView();
  };
  const pair = (story.own ? [point.seat] : [point.seat, TRUTH]).map((whose) => {
    const drawing = svg("svg", { class: "map", role: "img", "aria-label": titleOf(whose) });
    const view = viewOn(point.at, point.turn, point.seat);
    vignettes.push(() => drawMap(drawing, whose, point.turn, boxFor(drawing, view), point.at));
    return html("div", {}, html("h5", {}, titleOf(whose)), drawing);
  });
  return html("article", { class: "card point", ink: inkOf(point.seat) },
    html("div", {},
      html("p", { class: "eyebrow" }, `${story.times[point.turn]} · ${story.seats[point.seat].name}`),
      html("h4", {}, point.title), html("p", {}, point.text), html("p", { class: "question" }, point.question),
      html("button", { class: "show", onclick: () => showPoint(index) }, say("showOnMaps")),
      point.order !== null && html("button", { class: "inspect", onclick: inspect }, say("inspect"))),
    html("div", { class: "pair" }, pair));
}

function layOut() {
  drawCharts();
  for (const vignette of vignettes) vignette();
  draw();
}

setUpTheatre();
setUpPlans();
byId("timeline-key").append(...timelineKey());
if (story.own) byId("plots-heading").textContent = say("ownPlots");
byId("points").append(...story.points.map(pointOf));
byId("orders").append(...(orders.length ? orders : [html("p", { class: "aside" }, say("noOrders"))]));
byId("credit").textContent = maps.credit;
if (story.own) state.turn = lastTurn;
layOut();

// A phone changes the window's height as it scrolls, which must not undo what the reader has chosen.
let laidOutFor = innerWidth;
addEventListener("resize", () => (innerWidth === laidOutFor ? draw() : ((laidOutFor = innerWidth), layOut())));
addEventListener("beforeprint", () => orders.forEach((order) => (order.open = true)));
matchMedia("print").addEventListener("change", layOut);
