import type { Markup } from './markup.ts';
import { lines, oneLine } from './text.ts';
import { type Element, isTag, type Node, type Parent, parseTree } from './tree.ts';

const INVISIBLE = new Set(['script', 'style', 'svg', 'template']);
const BLOCKS = /^(?:p|div|br|li|ul|ol|tr|h[1-6]|blockquote)$/;
/** Markers of the elements whose contents a seller wrote. */
const SELLERS_OWN = new Set([
  'item',
  'item-view/title-info',
  'item-view/item-description',
  'item-view/item-params',
  'seller-info/name',
]);

type Test = (element: Element) => boolean;

/** Elements in document order. */
export class Scope {
  readonly elements: Element[] = [];

  constructor(root: Parent, enters: Test = () => true) {
    const visit = (parent: Parent): void => {
      for (const child of parent.children) {
        if (!isTag(child) || child.name === 'svg') continue;
        this.elements.push(child);
        if (enters(child)) visit(child);
      }
    };
    visit(root);
  }

  find(test: Test): Element | undefined {
    return this.elements.find(test);
  }

  marked(name: string): Element | undefined {
    return this.find((element) => marker(element) === name);
  }

  allMarked(name: string): Element[] {
    return this.elements.filter((element) => marker(element) === name);
  }

  text(name: string): string | null {
    return textOf(this.marked(name));
  }

  itemprop(name: string): Element | undefined {
    return this.find((element) => element.attribs['itemprop'] === name);
  }
}

export interface Dom {
  /** The page's own elements. What sellers wrote is left out, so that it cannot pass for a sign of the page's kind. */
  site: Scope;
  /** The input ended with elements still open. */
  truncated: boolean;
}

export function parseDom(markup: Markup): Dom {
  const { root, truncated } = parseTree(markup.visible);
  const isSites = (element: Element) => !SELLERS_OWN.has(marker(element));
  return { site: new Scope(root, isSites), truncated };
}

/** A price outside any known listing: the markers have changed, and any words on the page may be a seller's. */
export function showsOffer(site: Scope): boolean {
  return site.itemprop('price') !== undefined;
}

export function marker(element: Element): string {
  return element.attribs['data-marker'] ?? '';
}

export function classes(element: Element): string[] {
  return element.attribs['class']?.split(/\s+/) ?? [];
}

export function hasClass(element: Element, pattern: RegExp): boolean {
  return pattern.test(element.attribs['class'] ?? '');
}

export function isHeading(element: Element): boolean {
  return /^h[1-6]$/.test(element.name);
}

/** Whether the element, or one around it, passes the test. */
export function isWithin(element: Element, test: Test): boolean {
  for (let node: Element | null = element; node; node = node.parent) {
    if (test(node)) return true;
  }
  return false;
}

export function textOf(element: Element | undefined, skips: Test = () => false): string | null {
  const gather = (node: Node): string => {
    if (!isTag(node)) return node;
    if (INVISIBLE.has(node.name) || skips(node)) return '';
    return node.name === 'br' ? ' ' : node.children.map(gather).join('');
  };
  return element ? oneLine(gather(element)) : null;
}

/** The text of an element that holds words itself, and is not just a wrapper. */
export function phraseOf(element: Element): string {
  const hasWords = element.children.some((child) => !isTag(child) && /\S/.test(child));
  return (hasWords && textOf(element, (inner) => inner !== element && BLOCKS.test(inner.name))) || '';
}

/** Text with a line for each paragraph, list item and `<br>`. */
export function paragraphsOf(root: Parent | undefined): string | null {
  if (!root) return null;
  // Between tags a newline is only indentation. Without any, it is the seller's line break.
  const hasTags = root.children.some(isTag);
  const gather = (node: Node): string => {
    if (!isTag(node)) return hasTags ? node.replace(/\s+/g, ' ') : node;
    if (INVISIBLE.has(node.name)) return '';
    const text = node.children.map(gather).join('');
    return BLOCKS.test(node.name) ? `\n${text}\n` : text;
  };
  return lines(root.children.map(gather).join(''));
}

export function htmlToText(html: unknown): string | null {
  return typeof html === 'string' ? paragraphsOf(parseTree(html).root) : null;
}
