type Given = Partial<Record<'SMTP_URL' | 'SMTP_HOST' | 'SMTP_USER' | 'SMTP_PASSWORD', string>>;

/** The ports on which a connection begins in the clear. */
const STARTTLS_PORTS = ['25', '587', '2525'];

/** The mail server with its login, whether it was given in fields of their own or as one address. */
export function mailServerOf({ SMTP_URL, SMTP_HOST, SMTP_USER = '', SMTP_PASSWORD = '' }: Given): URL | null {
  if (!SMTP_HOST) return SMTP_URL ? new URL(SMTP_URL) : null;
  const [host = '', port = '465'] = SMTP_HOST.split(':');
  const url = new URL(`${STARTTLS_PORTS.includes(port) ? 'smtp' : 'smtps'}://${host}:${port}`);
  // Yandex and Mail.ru take a login without its domain, but send only from the whole mailbox.
  const domain = /^smtp\.((?:yandex|mail)\.\w+)$/i.exec(host)?.[1];
  url.username = encodeURIComponent(
    domain && SMTP_USER && !SMTP_USER.includes('@') ? `${SMTP_USER}@${domain}` : SMTP_USER,
  );
  url.password = encodeURIComponent(SMTP_PASSWORD);
  return url;
}
