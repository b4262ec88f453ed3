import type { SendFailure } from '@zamer/domain';
import { message } from '@zamer/messages';
import escapeHtml from 'escape-html';
import { GrammyError, HttpError, InputFile } from 'grammy';

import { withBot } from './bot.ts';
import { type Notice, noticeOf } from './notice.ts';
import { askedWaitMs, type Parcel } from './parcel.ts';

const MESSAGE_LENGTH = 4096;
const CAPTION_LENGTH = 1024;

/** Telegram keeps only a hundred pieces of markup in a message, and a chat is no place for a longer list. */
const MOST_ROWS = 40;

function markup(notice: Notice, shown: number, id: string): string {
  const { title, lines, rows, link } = notice;
  const rest = notice.rest(shown);
  return [
    [`<b>${escapeHtml(title)}</b>`, ...lines.map(escapeHtml)],
    rows.slice(0, shown).map(({ part, text }) => `<code>${escapeHtml(part)}</code> ${escapeHtml(text)}`),
    rest ? [escapeHtml(rest)] : [],
    [escapeHtml(`${link.label} ${link.url}`), `<i>${id}</i>`],
  ]
    .flatMap((block) => block.join('\n') || [])
    .join('\n\n');
}

/** As many rows as fit. Telegram counts without the markup, so this errs on the safe side. */
function fitted({ event, settings, short }: Parcel, length: number): string {
  const notice = noticeOf(event, settings);
  for (let shown = short ? 0 : Math.min(notice.rows.length, MOST_ROWS); ; shown--) {
    const text = markup(notice, shown, event.id);
    if (text.length <= length || shown === 0) return text;
  }
}

function failureOf(
  status: number,
  answer: string,
  { retry_after, migrate_to_chat_id }: GrammyError['parameters'],
): SendFailure {
  const said = { status: String(status), answer };
  if (retry_after !== undefined) {
    return { kind: 'throttled', waitMs: askedWaitMs(retry_after), problem: message('alerts.problem.answer', said) };
  }
  if (migrate_to_chat_id !== undefined) {
    return { kind: 'refused', problem: message('alerts.problem.chatMoved', { id: String(migrate_to_chat_id) }) };
  }
  if (status === 401 || status === 404) return { kind: 'refused', problem: message('alerts.problem.token', said) };
  if (/rights to send (documents|media)/i.test(answer))
    return { kind: 'rejected', problem: message('alerts.problem.right', { ...said, right: 'files' }) };
  if (/rights to send|administrator rights|CHAT_WRITE_FORBIDDEN/i.test(answer))
    return { kind: 'refused', problem: message('alerts.problem.right', { ...said, right: 'messages' }) };
  if (/thread not found|TOPIC_(CLOSED|DELETED)/i.test(answer))
    return { kind: 'refused', problem: message('alerts.problem.topic', said) };
  if (status === 403 || /chat not found/i.test(answer)) {
    return { kind: 'refused', problem: message('alerts.problem.chat', said) };
  }
  const kind = status === 400 || status === 413 ? 'rejected' : 'unavailable';
  return { kind, problem: message('alerts.problem.answer', said) };
}

export function send(parcel: Parcel): Promise<SendFailure | null> {
  const { settings, address, attachment, signal } = parcel;
  const [chat = '', topic] = address.split(':');
  const common = { parse_mode: 'HTML', message_thread_id: topic ? Number(topic) : undefined } as const;
  return withBot(settings, signal, async (api, lastResponse) => {
    try {
      await (attachment
        ? api.sendDocument(chat, new InputFile(attachment.bytes, attachment.name), {
            ...common,
            caption: fitted(parcel, CAPTION_LENGTH),
          })
        : api.sendMessage(chat, fitted(parcel, MESSAGE_LENGTH), {
            ...common,
            link_preview_options: { is_disabled: true },
          }));
      return null;
    } catch (error) {
      if (error instanceof GrammyError && error.error_code) {
        return failureOf(error.error_code, String(error.description), error.parameters);
      }
      const response = lastResponse();
      if (response) return failureOf(response.status, response.statusText, {});
      throw error instanceof HttpError ? error.error : error;
    }
  });
}
