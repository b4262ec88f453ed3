import { type ChatMessage, mayBeConfirmed } from '@zamer/appraisal';
import { excerpt, type ReviewItem, type ReviewVerdict } from '@zamer/domain';
import { type ArgsOf, type Code, message } from '@zamer/messages';
import { z } from 'zod';
import type { ReviewResult } from './result.ts';

const MAX_EVIDENCE_LENGTH = 200;
/** Russian takes two bytes a letter, so this errs on the side of the budget. */
const BYTES_PER_TOKEN = 4;

/** Some chat templates write the opening tag themselves, so that a reply holds only the closing one. */
const REASONING = /^.*<\/(?:think|thinking|thought|reasoning)>|^\s*<(?:think|thinking|thought|reasoning)>.*/is;

const count = z.int().nonnegative().catch(0);
const usageSchema = z.object({
  usage: z.object({ total_tokens: count, prompt_tokens: count, completion_tokens: count }),
});

const textParts = z
  .array(z.object({ type: z.string(), text: z.string().optional() }))
  .transform((parts) => parts.map((part) => (part.type === 'text' ? part.text : '')).join(''));

const completionSchema = z.object({
  choices: z.array(
    z.object({
      finish_reason: z.string().nullish(),
      message: z.object({ content: z.string().or(textParts).nullish(), refusal: z.string().nullish() }).nullish(),
    }),
  ),
});

const verdictList = z.array(
  z.object({
    id: z.string().or(z.int().transform(String)),
    verdict: z
      .string()
      .toLowerCase()
      .pipe(z.enum(['keep', 'genuine', 'non_original', 'fake', 'mismatch', 'used'])),
    evidence: z.string().nullish(),
  }),
);
const answerSchema = verdictList.or(z.object({ verdicts: verdictList }).transform(({ verdicts }) => verdicts));

/** Judges the body of a successful response. A reply is taken whole or not at all. */
export function readReply(body: unknown, items: readonly ReviewItem[], sent: readonly ChatMessage[]): ReviewResult {
  const ids = new Map(items.map((item) => [item.itemId, item]));
  const completion = completionSchema.safeParse(body);
  const choice = completion.data?.choices[0];
  const content = choice?.message?.content ?? '';
  const tokens =
    reportedTokens(body) ||
    estimateTokens([
      ...sent.map((each) => (typeof each.content === 'string' ? each.content : JSON.stringify(each.content))),
      content,
    ]);
  const bad = <C extends Code>(code: C, ...args: ArgsOf<C>): ReviewResult => ({
    kind: 'bad_reply',
    detail: message(code, ...args),
    tokens,
  });

  if (!completion.success) return bad('llm.no_completion');
  if (choice?.finish_reason === 'length') return bad('llm.cut_short');
  if (choice?.message?.refusal || choice?.finish_reason === 'content_filter') return bad('llm.refused');
  if (!content.trim()) return bad('llm.empty');

  const answer = answerSchema.safeParse(finalJson(content));
  if (!answer.success) return bad('llm.no_verdicts', { content });

  const verdicts = new Map<string, ReviewVerdict>();
  for (const { id, verdict, evidence } of answer.data) {
    const item = ids.get(id);
    if (!item) return bad('llm.unknown_listing', { id });
    if (verdicts.has(id)) return bad('llm.listing_twice', { id });
    const words = excerpt(evidence ?? '', MAX_EVIDENCE_LENGTH);
    // A confirmation counts only where it was asked for, and with its grounds.
    if (verdict === 'genuine' && mayBeConfirmed(item) && words) verdicts.set(id, { keep: true, confirmed: words });
    else if (verdict === 'keep' || verdict === 'genuine') verdicts.set(id, { keep: true });
    else verdicts.set(id, { keep: false, reason: `ai_${verdict}`, evidence: words });
  }
  if (verdicts.size < ids.size) return bad('llm.listings_missing', { judged: verdicts.size, sent: ids.size });
  return { kind: 'judged', verdicts, tokens };
}

function reportedTokens(body: unknown): number {
  const usage = usageSchema.safeParse(body).data?.usage;
  return usage ? Math.max(usage.total_tokens, usage.prompt_tokens + usage.completion_tokens) : 0;
}

function estimateTokens(texts: string[]): number {
  return Math.ceil(Buffer.byteLength(texts.join('')) / BYTES_PER_TOKEN);
}

/**
 * The last JSON object or list of objects in a text. Reasoning may hold a draft, or quote a seller's forged
 * verdicts, so an earlier value never stands in for a last one that is broken.
 */
function finalJson(content: string): unknown {
  const text = content.replace(REASONING, '');
  const opening = /(?:\[\s*)?\{\s*"/g;
  let json = '';
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    opening.lastIndex = endOfValue(text, match.index);
    json = text.slice(match.index, opening.lastIndex);
  }
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

function endOfValue(text: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === '\\' ? 1 : 0;
    else if (character === '{' || character === '[') depth++;
    else if ((character === '}' || character === ']') && --depth === 0) return at + 1;
  }
  return text.length;
}
