"use strict";

/** @type {(id: string) => HTMLElement} */
const part = (id) => document.getElementById(id);
const query = new URLSearchParams(location.search);

/** @param {string} text */
function say(text) {
  part("message").textContent = text;
  part("loading").hidden = true;
  part("cover").hidden = false;
}

/**
 * @param {string} path
 * @returns {Promise<Uint8Array>}
 */
async function download(path) {
  const response = await fetch(path, { mode: "same-origin" });
  if (!response.ok) {
    throw new Error(`${path} cannot be loaded (${response.status}).`);
  }
  const reader = response.body.getReader();
  const pieces = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    pieces.push(next.value);
    part("loading").value += next.value.length;
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/**
 * Keeps the player's data folder in the browser. Each title has its own, as a host may put many games on one
 * origin. Where the browser refuses, saved games last until the page is closed.
 * @param {object} files Emscripten's FS.
 */
async function keepSaves(files) {
  const folder = `/retake-${encodeURIComponent(document.title)}`;
  files.mkdir(folder);
  files.symlink(folder, "/libsdl");
  files.mount(files.filesystems.IDBFS, { autoPersist: true }, folder);
  if (await new Promise((done) => files.syncfs(true, done))) {
    files.unmount(folder);
  }
}

function switchFullScreen() {
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(console.warn);
  part("canvas").focus();
}

/** @param {boolean} wantsFullScreen */
function showGame(wantsFullScreen) {
  part("cover").hidden = true;
  part("canvas").focus();
  // The player takes every click and key, so a frame would never get the focus, nor the browser its own keys.
  addEventListener("pointerdown", () => part("canvas").focus(), { capture: true });
  addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener("keydown", (event) => {
    const switches = document.fullscreenEnabled && event.altKey && event.key === "Enter";
    if (switches || event.metaKey || /^F\d+$/.test(event.key)) {
      event.stopImmediatePropagation();
    }
    if (switches && !event.repeat) {
      switchFullScreen();
    }
  }, { capture: true });

  if (document.fullscreenEnabled) {
    part("full").hidden = false;
    part("full").onclick = switchFullScreen;
    if (wantsFullScreen) {
      part("canvas").addEventListener("pointerup", () => document.fullscreenElement || switchFullScreen(), { once: true });
    }
  }
}

/**
 * The player's flags, from the address: index.html?headless&take=run.take.yaml.
 * @param {object} files Emscripten's FS.
 * @returns {Promise<string[]>}
 */
async function flagsOfAddress(files) {
  const flags = ["headless", "draw-all"].filter((name) => query.has(name)).map((name) => `--${name}`);
  flags.push(...["ticks", "level"].filter((name) => query.has(name)).map((name) => `--${name}=${query.get(name)}`));
  if (query.has("take")) {
    files.writeFile("/run.take.yaml", await download(query.get("take")));
    flags.push("--take=/run.take.yaml");
  }
  return flags;
}

async function start() {
  if (location.protocol === "file:") {
    throw new Error("Browsers play this only from a web server. Upload the folder, or use Preview in Browser.");
  }
  const [wasmBinary, pack] = await Promise.all([download("player.wasm"), download("game.pack")]);
  let lastLine = "";
  let errors = "";
  let began = 0;
  const logTime = () => console.log(`finished in ${Math.round(performance.now() - began)} ms`);
  const hold = (button, held) => player._holdButton(button, held);
  const player = await createPlayer({
    wasmBinary,
    canvas: part("canvas"),
    // With no WebGL, SDL draws through this, which Emscripten no longer provides.
    createContext: (canvas) => canvas.getContext("2d"),
    print: (line) => console.log((lastLine = line)),
    printErr: (line) => {
      console.error(line);
      errors = `${errors}${line}\n`.slice(-2000);
    },
    onButton: document.body.dataset.touch === "true" ? touchButtons(part("touch"), hold) : () => {},
    onGameStart: showGame,
    onGameEnd: () => {
      logTime();
      say("");
      part("again").hidden = false;
    },
  });
  player.FS.writeFile("/game.pack", pack);
  await keepSaves(player.FS);

  const flags = await flagsOfAddress(player.FS);
  began = performance.now();
  if (player.callMain(flags) !== 0) {
    throw new Error(errors);
  }
  if (query.has("headless")) {
    logTime();
    say(lastLine);
  }
}

part("icon").hidden = part("icon").src.endsWith(",");
part("again").onclick = () => location.reload();
start().catch((error) => {
  console.error(`cannot start: ${error.message}`);
  say(`The game cannot start.\n${error.message}`);
});
