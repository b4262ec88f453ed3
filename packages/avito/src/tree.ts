/** HTML as a tree of plain objects. `domhandler`'s classes take as long to construct as the page takes to parse. */
import { Parser } from 'htmlparser2';

/** Real pages nest some tens of levels deep. The limit keeps recursion over the tree safe and the parser linear. */
const MAX_DEPTH = 1000;
const OPTIONAL_END_TAGS = new Set(['html', 'head', 'body', 'p', 'li']);

export interface Element {
  name: string;
  attribs: Record<string, string>;
  children: Node[];
  /** Null at the top of the document. */
  parent: Element | null;
}

export type Node = Element | string;
export type Parent = Pick<Element, 'children'>;

export const isTag = (node: Node): node is Element => typeof node !== 'string';

/**
 * htmlparser2 reads past `</html>`, where streamed results arrive, and does not rearrange what scripts built.
 * `truncated` is true if the input ended with elements still open.
 */
export function parseTree(html: string): { root: Parent; truncated: boolean } {
  const root: Parent = { children: [] };
  const open: Element[] = [];
  let { children } = root;
  const parser = new Parser({
    onopentag(name, attribs) {
      if (open.length >= MAX_DEPTH) throw new RangeError(`elements nest more than ${MAX_DEPTH} deep`);
      const element: Element = { name, attribs, children: [], parent: open.at(-1) ?? null };
      children.push(element);
      open.push(element);
      children = element.children;
    },
    onclosetag() {
      children = (open.pop()?.parent ?? root).children;
    },
    ontext(text) {
      children.push(text);
    },
  });
  parser.write(html);
  const truncated = open.some(({ name }) => !OPTIONAL_END_TAGS.has(name));
  parser.end();
  return { root, truncated };
}
