import { messageOf, OperatorError, type Settings } from '@zamer/domain';
import { message } from '@zamer/messages';

import { oneLine } from './notice.ts';
import { withoutSecrets } from './secrets.ts';

const ANSWER_MS = 15_000;

export interface Chat {
  /** As TELEGRAM_CHAT_IDS takes it, with the topic of a forum after a colon. */
  address: string;
  title: string;
}

/** The chats from which the bot has lately had a message, the latest first. Anyone can write to a bot, so a person must choose. */
export async function findChats(settings: Settings): Promise<Chat[]> {
  const { withBot } = await import('./bot.ts');
  const updates = await withBot(settings, AbortSignal.timeout(ANSWER_MS), (api) =>
    api.getUpdates({ offset: -100 }),
  ).catch((error: Error & { error?: Error }) => {
    const cause = messageOf(error.error?.cause ?? error.error ?? error);
    throw new OperatorError(withoutSecrets(message('alerts.chats.failed', { cause }), settings));
  });
  const chats = new Map<string, string>();
  for (const update of updates.toReversed()) {
    const post = update.message ?? update.channel_post;
    const chat = (post ?? update.my_chat_member)?.chat;
    if (!chat) continue;
    const topic = post?.is_topic_message ? `:${post.message_thread_id}` : '';
    const name = chat.title ?? [chat.first_name, chat.last_name].filter(Boolean).join(' ');
    const title = [name, topic && post?.reply_to_message?.forum_topic_created?.name].filter(Boolean).join(' / ');
    if (!chats.has(chat.id + topic)) chats.set(chat.id + topic, oneLine(title, 80));
  }
  return [...chats].map(([address, title]) => ({ address, title }));
}
