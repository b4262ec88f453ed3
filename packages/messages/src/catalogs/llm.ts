import type { Catalog } from '../language.ts';

export const llm = {
  'llm.answered': {
    en: 'The endpoint answered {status}: {words}',
    ru: 'Сервис ответил {status}: {words}',
  },
  'llm.content': {
    en: 'The provider refused the content of this batch. {answer}',
    ru: 'Провайдер отклонил содержимое этой партии объявлений. {answer}',
  },
  'llm.credit': {
    en: 'The account has no credit: top it up. {answer}',
    ru: 'На счёте нет средств: пополните его. {answer}',
  },
  'llm.region': {
    en: 'The provider does not serve this region: change AI_BASE_URL. {answer}',
    ru: 'Провайдер не обслуживает этот регион: смените AI_BASE_URL. {answer}',
  },
  'llm.expired': {
    en: 'AI_API_KEY has expired: give a new one, or use a gateway that renews it. {answer}',
    ru: 'Срок действия AI_API_KEY истёк: задайте новый ключ или используйте шлюз, который его обновляет. {answer}',
  },
  'llm.model': {
    en: 'Check AI_MODEL. {answer}',
    ru: 'Проверьте AI_MODEL. {answer}',
  },
  'llm.key': {
    en: 'The key was refused, so check AI_API_KEY. {answer}',
    ru: 'Проверьте AI_API_KEY. {answer}',
  },
  'llm.too_long': {
    en: 'Lower AI_BATCH_SIZE. {answer}',
    ru: 'Уменьшите AI_BATCH_SIZE. {answer}',
  },
  'llm.forbidden': {
    en: 'The provider denies access: the account may lack the right, or this region may not be served. {answer}',
    ru: 'Провайдер запрещает доступ: у учётной записи нет прав или этот регион не обслуживается. {answer}',
  },
  'llm.address': {
    en: 'Check AI_BASE_URL and AI_MODEL. {answer}',
    ru: 'Проверьте AI_BASE_URL и AI_MODEL. {answer}',
  },
  'llm.slow_down': { en: 'asked to slow down. {detail}', ru: 'сервис просит снизить темп. {detail}' },
  'llm.errors_in_a_row': {
    en: '{errors, plural, one {# error} other {# errors}} in a row, the last: {detail}',
    ru: '{errors, plural, one {# ошибка} few {# ошибки} other {# ошибок}} подряд, последняя: {detail}',
  },
  'llm.no_base_url': {
    en: 'this validation worker has no AI_BASE_URL',
    ru: 'у обработчика validation не задан AI_BASE_URL',
  },
  'llm.timeout': {
    en: 'No reply within {ms} ms. A slow model needs a higher AI_TIMEOUT_MS.',
    ru: 'Нет ответа за {ms} мс. Для медленной модели увеличьте AI_TIMEOUT_MS.',
  },
  'llm.request_failed': {
    en: 'The request to the endpoint failed: {cause}',
    ru: 'Запрос к сервису не удался: {cause}',
  },
  'llm.unsendable_key': {
    en: 'AI_API_KEY holds a line break or a non-Latin character. Copy it again.',
    ru: 'В AI_API_KEY есть перенос строки или нелатинский символ. Скопируйте ключ заново.',
  },
  'llm.credentials_in_url': {
    en: 'AI_BASE_URL holds credentials. Give the key in AI_API_KEY.',
    ru: 'В AI_BASE_URL есть логин или пароль. Укажите ключ в AI_API_KEY.',
  },
  'llm.no_completion': {
    en: 'The reply is not a chat completion. Check AI_BASE_URL.',
    ru: 'Ответ не похож на ответ нейросети. Проверьте AI_BASE_URL.',
  },
  'llm.cut_short': {
    en: 'The reply was cut short. Lower AI_BATCH_SIZE.',
    ru: 'Ответ оборван. Уменьшите AI_BATCH_SIZE.',
  },
  'llm.refused': { en: 'The model refused to answer.', ru: 'Модель отказалась отвечать.' },
  'llm.empty': { en: 'The reply is empty.', ru: 'Ответ пуст.' },
  'llm.no_verdicts': {
    en: 'The reply is not a list of verdicts: {content}',
    ru: 'В ответе нет списка решений: {content}',
  },
  'llm.unknown_listing': {
    en: 'The reply names a listing that was not sent: {id}',
    ru: 'В ответе названо объявление, которого не было в запросе: {id}',
  },
  'llm.listing_twice': { en: 'The reply names listing {id} twice.', ru: 'Объявление {id} названо в ответе дважды.' },
  'llm.listings_missing': {
    en: 'The reply judges {judged} of {sent} listings.',
    ru: 'В ответе оценены не все объявления: {judged} из {sent}.',
  },
} as const satisfies Catalog;
