"use strict";
const { story, maps, phrases } = JSON.parse(document.getElementById("data").textContent);
const language = document.documentElement.lang;
const lastTurn = story.times.length - 1;
const byId = (id) => document.getElementById(id);

// Children that are strings become text, so no name or message is ever read as markup.
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "ink") node.style.setProperty("--seat", value);
    else node.setAttribute(name, value);
  }
  node.append(...children.flat().filter((child) => child));
  return node;
}
const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS(byId("stock").namespaceURI, tag), attributes, children);

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

// A phrase of page_words.cpp, with its fields filled in.
function say(name, ...fields) {
  let next = 0;
  return phrases[name].replace(/\{(\d?)\}/g, (field, place) => fields[place || next++]);
}
const counted = (number, name, ...more) => say(number === 1 ? name : `${name}s`, number.toLocaleString(language), ...more);

function span(seconds) {
  if (seconds >= 86400) return counted(Math.round(seconds / 8640) / 10, "day");
  if (seconds < 60) return `${Math.round(seconds)} s`;
  const minutes = Math.round(seconds / 60);
  if (minutes < 60) return `${minutes} min`;
  return `${Math.floor(minutes / 60)} h${minutes % 60 ? ` ${minutes % 60} min` : ""}`;
}

