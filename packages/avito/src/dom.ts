import { type AnyNode, DomHandler, type Element, isTag, isText, type ParentNode } from 'domhandler';
import { Parser } from 'htmlparser2';
import { lines, oneLine } from './text.ts';

/** Real pages nest some tens of levels deep. The limit keeps the recursion below safe and the parser linear. */
const MAX_DEPTH = 1000;
const INVISIBLE = new Set(['script', 'style', 'svg', 'template']);
const BLOCKS = /^(?:p|div|br|li|ul|ol|tr|h[1-6]|blockquote)$/;
const OPTIONAL_END_TAGS = new Set(['html', 'head', 'body', 'p', 'li']);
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

  constructor(root: ParentNode, enters: Test = () => true) {
    const visit = (parent: ParentNode): void => {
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

class TreeBuilder extends DomHandler {
  override onopentag(name: string, attribs: Record<string, string>): void {
    if (this.tagStack.length > MAX_DEPTH) throw new RangeError(`elements nest more than ${MAX_DEPTH} deep`);
    super.onopentag(name, attribs);
  }

  get unfinished(): boolean {
    return this.tagStack.some((node) => isTag(node) && !OPTIONAL_END_TAGS.has(node.name));
  }
}

/** htmlparser2 reads past `</html>`, where streamed results arrive, and does not rearrange what scripts built. */
function parse(html: string): { root: ParentNode; truncated: boolean } {
  const builder = new TreeBuilder();
  const parser = new Parser(builder);
  parser.write(html);
  const truncated = builder.unfinished;
  parser.end();
  return { root: builder.root, truncated };
}

export function parseDom(html: string): Dom {
  const { root, truncated } = parse(html);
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
  for (let node: ParentNode | null = element; node && isTag(node); node = node.parent) {
    if (test(node)) return true;
  }
  return false;
}

export function textOf(element: Element | undefined, skips: Test = () => false): string | null {
  const gather = (node: AnyNode): string => {
    if (isText(node)) return node.data;
    if (!isTag(node) || INVISIBLE.has(node.name) || skips(node)) return '';
    return node.name === 'br' ? ' ' : node.children.map(gather).join('');
  };
  return element ? oneLine(gather(element)) : null;
}

/** The text of an element that holds words itself, and is not just a wrapper. */
export function phraseOf(element: Element): string {
  const hasWords = element.children.some((child) => isText(child) && /\S/.test(child.data));
  return (hasWords && textOf(element, (inner) => inner !== element && BLOCKS.test(inner.name))) || '';
}

/** Text with a line for each paragraph, list item and `<br>`. */
export function paragraphsOf(root: ParentNode | undefined): string | null {
  if (!root) return null;
  // Between tags a newline is only indentation. Without any, it is the seller's line break.
  const hasTags = root.children.some(isTag);
  const gather = (node: AnyNode): string => {
    if (isText(node)) return hasTags ? node.data.replace(/\s+/g, ' ') : node.data;
    if (!isTag(node) || INVISIBLE.has(node.name)) return '';
    const text = node.children.map(gather).join('');
    return BLOCKS.test(node.name) ? `\n${text}\n` : text;
  };
  return lines(root.children.map(gather).join(''));
}

export function htmlToText(html: unknown): string | null {
  return typeof html === 'string' ? paragraphsOf(parse(html).root) : null;
}
