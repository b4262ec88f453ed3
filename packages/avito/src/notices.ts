/** Pages that stand in for the one requested: the firewall's, the loading screen, and notices of removal. */
import type { Page } from '@zamer/domain';
import type { Element } from './tree.ts';
import { classes, isHeading, isWithin, marker, phraseOf, type Scope, showsOffer, textOf } from './dom.ts';

export const CLOSED_MARKERS = ['item-view/closed-warning', 'item-view/not-found'];

const CONTENT_MARKER = /^(?:item-view\/|catalog-serp$|item$|page-title\/count$|extended_profile)/;
const CAPTCHA_CLASSES = new Set(['js-firewall-form', 'geetest_box']);
const CAPTCHA_IDS = new Set(['geetest_captcha', 'h-captcha', 'inner-captcha']);
/** A listing's title may start with the same words, but the site's name follows it after a bar. */
const FIREWALL_TITLE = /^доступ ограничен[^|]*$/i;
const NOT_FOUND_TITLE = /^ошибка 404[^|]*$/i;
const LOADING = /^подождите, ид[её]т загрузка[^|]*$/i;
const CLOSED = /^объявление снято с публикации\.?$/i;
const REMOVED =
  /^(?:объявление (?:не посмотреть|удалено|снято с публикации)|такой страницы не (?:существует|нашлось))/i;

export function firewallPage(site: Scope): Page | null {
  if (hasContent(site)) return null;
  const title = titleOf(site) ?? textOf(site.find(isHeading)) ?? '';
  const isFirewall = FIREWALL_TITLE.test(title);
  if (
    (isFirewall && /проверка безопасности/i.test(title)) ||
    site.find(({ attribs }) => attribs['id'] === 'pow-status')
  ) {
    return { kind: 'challenge', form: 'script_check' };
  }
  const captcha = site.find(
    (element) =>
      classes(element).some((name) => CAPTCHA_CLASSES.has(name)) ||
      (isFirewall && CAPTCHA_IDS.has(element.attribs['id'] ?? '')),
  );
  if (captcha) return { kind: 'challenge', form: 'captcha' };
  return isFirewall ? { kind: 'blocked' } : null;
}

export function isSoftBlock(site: Scope): boolean {
  return !hasContent(site) && site.elements.some((element) => LOADING.test(phraseOf(element)));
}

export function saysRemoved(site: Scope): boolean {
  if (CLOSED_MARKERS.some((name) => site.marked(name))) return true;
  if (isCardLayout(site)) {
    // A card repeats its title, and shows other listings' titles in links.
    const isWarning = (element: Element) =>
      CLOSED.test(phraseOf(element)) && !isWithin(element, ({ name }) => name === 'a');
    return !CLOSED.test(site.text('item-view/title-info') ?? '') && site.elements.some(isWarning);
  }
  // Recommendations may follow the notice, but a results block means that the words are someone else's.
  if (site.marked('catalog-serp') || site.marked('page-title/count')) return false;
  if (NOT_FOUND_TITLE.test(titleOf(site) ?? '')) return true;
  const isNotice = (element: Element) => element.name !== 'title' && REMOVED.test(phraseOf(element));
  return !showsOffer(site) && site.elements.some(isNotice);
}

export function isCardLayout(site: Scope): boolean {
  return site.elements.some((element) => marker(element).startsWith('item-view/'));
}

export function isSellerProfile(site: Scope): boolean {
  return site.elements.some(
    (element) =>
      marker(element) === 'extended_profile_tabs' || (element.name === 'h1' && marker(element).startsWith('name ')),
  );
}

export function titleOf(site: Scope): string | null {
  return textOf(site.find(({ name }) => name === 'title'));
}

function hasContent(site: Scope): boolean {
  return showsOffer(site) || site.elements.some((element) => CONTENT_MARKER.test(marker(element)));
}
