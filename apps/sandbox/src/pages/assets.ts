import { crc32, deflateSync, gzipSync } from 'node:zlib';
import { Dice } from '../market/dice.ts';

export interface Asset {
  type: string;
  bytes: Buffer;
  gzipped?: Buffer;
}

const SCRIPTS = 30;
const STYLESHEETS = 7;
const PHOTO_SIDE = 70;

export function assetTags(): string {
  const styles = Array.from({ length: STYLESHEETS }, (_, nth) => `<link rel="stylesheet" href="/static/${nth}.css">`);
  const scripts = Array.from({ length: SCRIPTS }, (_, nth) => `<script defer src="/static/${nth}.js"></script>`);
  return [...styles, ...scripts].join('');
}

/** Every listing's photo has its own address, so no cache helps with a new page. */
export const photoPath = (itemId: string, size = 208): string => `/static/photo/${itemId}-${size}.png`;

const made = new Map<string, Asset>();

export function assetAt(path: string): Asset | undefined {
  const name = path.startsWith('/static/photo/') ? 'photo' : path.slice('/static/'.length);
  const asset = made.get(name) ?? make(name);
  if (asset) made.set(name, asset);
  return asset;
}

function make(name: string): Asset | undefined {
  if (name === 'photo') return { type: 'image/png', bytes: photo() };
  const [, nth, extension] = /^(\d\d?)\.(js|css)$/.exec(name) ?? [];
  if (!nth) return undefined;
  const bytes = Buffer.from(extension === 'js' ? script(Number(nth)) : stylesheet(Number(nth)));
  return { type: extension === 'js' ? 'text/javascript' : 'text/css', bytes, gzipped: gzipSync(bytes) };
}

/** A bundle that registers its modules, runs a quarter of them, and binds to its share of the page's elements. */
function script(nth: number): string {
  const dice = new Dice('script', nth);
  const module = (): string =>
    `function(e){var t={id:"${dice.hex(10)}",props:[]};for(var n=0;n<${dice.integer(4, 24)};n++)` +
    `t.props.push({key:"${dice.hex(4)}"+n,value:(e*${dice.integer(3, 999)}+n)%${dice.integer(7, 97)}});return JSON.stringify(t)}`;
  return `(function(){var modules=[${Array.from({ length: 400 }, module).join(',')}];
var store=(window.__modules__=window.__modules__||[]);
for(var i=0;i<modules.length;i+=4)store.push(JSON.parse(modules[i](i)));
document.querySelectorAll("#app div, nav a").forEach(function(node,at){if(at%${SCRIPTS}!==${nth})return;
node.dataset.bound=node.textContent.length;node.addEventListener("click",function(){store.push(at)})});})();`;
}

function stylesheet(nth: number): string {
  const dice = new Dice('stylesheet', nth);
  const rule = (): string =>
    `.styles-module-root-${dice.hex(5)}{margin:${dice.integer(0, 24)}px;color:#${dice.hex(6)};display:flex;align-items:center}`;
  return Array.from({ length: 500 }, rule).join('\n');
}

/** Noise, which compresses no better than a photograph: about 15 KB. */
function photo(): Buffer {
  const rowBytes = 1 + PHOTO_SIDE * 3;
  const pixels = Buffer.from(new Dice('photo').hex(2 * rowBytes * PHOTO_SIDE), 'hex');
  for (let row = 0; row < PHOTO_SIDE; row++) pixels[row * rowBytes] = 0;
  const header = Buffer.from([0, 0, 0, PHOTO_SIDE, 0, 0, 0, PHOTO_SIDE, 8, 2, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    pngChunk('IDAT', deflateSync(pixels)),
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}
