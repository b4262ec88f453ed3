/** Judgements on a response, made from its head and its text alone. */

export const MAX_BODY_BYTES = 32 * 1024 * 1024;
export const MAX_REDIRECTS = 5;

export interface Header {
  name: string;
  value: string;
}

export interface ResponseHead {
  url: string;
  status: number;
  headers: Header[];
}

export function header({ headers }: ResponseHead, wanted: string): string | null {
  return headers.find(({ name }) => name.toLowerCase() === wanted)?.value ?? null;
}

const isSuccess = ({ status }: ResponseHead) => status >= 200 && status < 300;

export function redirectTarget(head: ResponseHead): string | null {
  return [301, 302, 303, 307, 308].includes(head.status) ? header(head, 'location') || null : null;
}

/** The same host and port, or the same host's step up from http to https. */
export function staysOnSite(from: string, target: string): boolean {
  if (!URL.canParse(target, from)) return false;
  const [here, there] = [new URL(from), new URL(target, from)];
  return there.host === here.host && (there.protocol === here.protocol || there.protocol === 'https:');
}

/** Why this response is no page at all, or null. An error status is an answer whatever comes with it. */
export function whyNotAPage(head: ResponseHead): string | null {
  if (!isSuccess(head)) return null;
  if (/^\s*attachment/i.test(header(head, 'content-disposition') ?? '')) return 'a download';
  const type = header(head, 'content-type');
  return type && !/^\s*text\/|html|json|xml/i.test(type) ? `a file of type ${type.slice(0, 60)}` : null;
}

/** For a body that is not valid UTF-8. */
export function decode(head: ResponseHead, bytes: Buffer): string {
  const declarations = `${header(head, 'content-type')} ${bytes.toString('latin1', 0, 1024)}`;
  const charset = /charset=["']?([\w-]+)/i.exec(declarations)?.[1];
  try {
    return new TextDecoder(charset).decode(bytes);
  } catch {
    return bytes.toString();
  }
}

const count = (text: string, part: string) => text.split(part).length - 1;

/**
 * Chromium ends an intercepted body in the same way whether it was complete or the connection broke, and half a search
 * page would pass for a short list of offers. A declared length settles it; failing that, the markup does.
 */
export function isCutShort(head: ResponseHead, html: Buffer, bytes: number): boolean {
  if (!isSuccess(head)) return false;
  const length = header(head, 'content-length');
  if (length !== null && header(head, 'content-encoding') === null) return bytes < Number(length);

  const end = html.subarray(-256).toString();
  if (/<\/html\s*>\s*$/i.test(end)) return false;
  const closed = html.indexOf('</html>');
  // The closing tag is optional, and a page that leaves it out ends with its body or with its last script.
  if (closed < 0) return /<html[\s>]/i.test(html.toString('latin1', 0, 4096)) && !/<\/(?:body|script)>\s*$/i.test(end);
  // Avito streams: the shell closes early, and the rest follows as hidden blocks, each ended by a script.
  if (end.trimEnd().endsWith('</script>')) return false;
  const tail = html.toString('utf8', closed).trimEnd();
  return (
    tail.lastIndexOf('<') > tail.lastIndexOf('>') ||
    tail.lastIndexOf('<script') > tail.lastIndexOf('</script>') ||
    count(tail, '<div') > count(tail, '</div>')
  );
}
