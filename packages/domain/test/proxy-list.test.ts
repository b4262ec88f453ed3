import { render } from '@zamer/messages';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseProxyList } from '../src/proxy-list.ts';

const plain = { scheme: 'http', host: '192.0.2.1', port: 8080, username: '', password: '', slots: 1 };
const ann = (password: string) => ({ username: 'ann', password });

describe('parseProxyList', () => {
  it.each([
    ['192.0.2.1:8080', {}],
    ['192.000.002.001:8080', {}],
    ['192.0.2.1:8080:ann:pw', ann('pw')],
    ['ann:pw@192.0.2.1:8080', ann('pw')],
    ['192.0.2.1:8080@ann:pw', ann('pw')],
    ['ann:pw:192.0.2.1:8080', ann('pw')],
    ['HTTPS://ann:pw@Gate.Example:8080/', { ...ann('pw'), scheme: 'https', host: 'gate.example' }],
    ['http://192.0.2.1:80', { port: 80 }],
    ['socks5h://192.0.2.1:8080:ann:pw', { ...ann('pw'), scheme: 'socks5' }],
    ['socks5://ann@192.0.2.1:8080', { ...ann(''), scheme: 'socks5' }],
    ['[2001:DB8:0::1]:8080:ann:pw', { ...ann('pw'), host: '2001:db8::1' }],
    ['http://ann:pw@[::1]:8080', { ...ann('pw'), host: '::1' }],
    ['192.0.2.1:8080:ann:p@s.s:99', ann('p@s.s:99')],
    ['ann:1234:a:b@192.0.2.1:8080', ann('1234:a:b')],
    ['ann:p#w@x@192.0.2.1:8080 # office', ann('p#w@x')],
    ['http://ann:p%40%20w@192.0.2.1:8080', ann('p@ w')],
    ['http://ann:100%@192.0.2.1:8080', ann('100%')],
    ['ann:p%40w@192.0.2.1:8080', ann('p%40w')],
    ['http://192.0.2.1:8080:ann:p%40w', ann('p%40w')],
    ['"192.0.2.1:8080:ann:p;""w"', ann('p;"w')],
    ['192.0.2.1:8080:ann:pw;', ann('pw;')],
    ['192.0.2.1\t8080', {}],
    ['192.0.2.1;8080;ann;p:w', ann('p:w')],
    ['"192.0.2.1","8080","ann","pw"', ann('pw')],
    ['\u200b192.0.2.1:8080', {}],
    ['192.0.2.1:8080\tslots=20', { slots: 20 }],
  ])('reads %s', (line, fields) => {
    expect(parseProxyList(line)).toEqual({ proxies: [{ ...plain, ...fields }], rejected: [], warnings: [] });
  });

  it.each([
    ['ann:hunter2@192.0.2.1', /Expected/],
    ['192.0.2.1:8080:hunter2', /Expected/],
    ['192.0.2.1:8080\t192.0.2.2:8080', /several/],
    ['192.0.2.1:8080:ann:hunter2,192.0.2.2:8080:bob:hunter2', /several/],
    ['ann:hunter2@gate.example:80;bob:hunter2@gate.example:81', /several/],
    ['hunter2://192.0.2.1:8080', /scheme/],
    ['socks4://ann:hunter2@192.0.2.1:8080', /scheme/],
    ['192.0.2.1:65536:ann:hunter2', /port/],
    ['192.0.2.256:8080:ann:hunter2', /host/],
    ['192.0.2.1:8080::hunter2', /user name/],
    ['ann;hunter2@192.0.2.1:8080', /colon/],
    ['http://ann:hunter2%00@192.0.2.1:8080', /control/],
    ['192.0.2.1:8080:ann:my hunter2', /%20/],
    ['192.0.2.1:8080:ann:hunter2 slots=0', /slots/],
    [`ann:${'hunter2'.repeat(300)}@192.0.2.1:8080`, /longer/],
  ])('rejects bad line %# without quoting it', (line, reason) => {
    const list = parseProxyList(line);
    expect(list).toMatchObject({ proxies: [], rejected: [{ line: 1 }] });
    expect(render(list.rejected[0].reason, 'en')).toMatch(reason);
    expect(JSON.stringify(list)).not.toContain('hunter2');
  });

  it('counts comments and blank lines, and goes on past a bad line', () => {
    const list = parseProxyList('\ufeff# mine\r\n\r\nnonsense\r\n  192.0.2.1:8080  \r\n');
    expect(list).toMatchObject({ proxies: [plain], rejected: [{ line: 3 }] });
  });

  it("drops a spreadsheet's empty columns", () => {
    expect(parseProxyList('192.0.2.1:8080;;\n;;\n192.0.2.1:8080:ann:pw;;')).toEqual({
      proxies: [plain, { ...plain, ...ann('pw') }],
      rejected: [],
      warnings: [],
    });
  });

  it.each([
    ['192.0.2.1:8080:ann:pw[https://seller.example/change-ip?key=hunter2]', 'pw', /link.*not called/],
    ['ann:pw@192.0.2.1:8080 [https://seller.example/change-ip]', 'pw', /link/],
    ['socks5://192.0.2.1:8080:ann:pw:https://seller.example/change-ip?key=hunter2', 'pw', /link/],
    ['192.0.2.1:8080:ann:wifi;ru;;;', 'wifi;ru;;;', undefined],
    ['ann:wifi;ru;;;@192.0.2.1:8080', 'wifi;ru;;;', undefined],
    ['"192.0.2.1:8080:ann:wifi;ru;;;";;', 'wifi;ru;;;', undefined],
    ['192.0.2.1;8080;ann;"wifi;ru;;;";RU', 'wifi;ru;;;', /further columns/],
    ['192.0.2.1 ; 8080 ; ann ; pw ; Москва ; до 01.02', 'pw', /further columns/],
    ['192.0.2.1, 8080, ann, pw', 'pw', undefined],
    ['192.0.2.1 8080 ann pw', 'pw', undefined],
    ['192.0.2.1:8080;ann;pw', 'pw', undefined],
    ['192.0.2.1:8080:ann:pw\toffice one', 'pw', /further columns/],
    ['192.0.2.1:8080:ann:pw;Москва', 'pw', /further columns/],
    ['192.0.2.1:8080:ann:pw; office', 'pw', /further columns/],
    ['192.0.2.1:8080:ann:pw;;', 'pw', /double quotes/],
  ])('reads a list of lines like %s', (line, password, warning) => {
    const list = parseProxyList(`${line}\n${line.replace('8080', '8081')}`);
    expect(list).toMatchObject({ proxies: [8080, 8081].map((port) => ({ port, ...ann(password) })), rejected: [] });
    expect(list.warnings).toHaveLength(warning ? 1 : 0);
    expect(render(list.warnings[0]?.reason ?? '', 'en')).toMatch(warning ?? /^$/);
    expect(JSON.stringify(list)).not.toContain('hunter2');
  });

  it("follows a spreadsheet's header", () => {
    expect(
      parseProxyList('Заказ от 01.02.2026\nСтрана;Логин;Пароль;IP;Порт;Тип\nRU;ann;pw;192.0.2.1;8080.0;SOCKS5'),
    ).toMatchObject({
      proxies: [{ ...plain, ...ann('pw'), scheme: 'socks5' }],
      rejected: [],
    });
  });

  it('lets the last repeat win, and keeps other users and schemes apart', () => {
    const lines = ['gate:1:ann:old slots=5', 'gate:1:bob:pw', 'socks5://gate:1:ann:pw', 'http://ann:new@GATE:1'];
    expect(parseProxyList(lines.join('\n')).proxies).toMatchObject([
      { ...ann('new'), slots: 1 },
      { username: 'bob' },
      { scheme: 'socks5' },
    ]);
  });

  it('keeps any password in any form', () => {
    // Without a scheme, `ann://` would be one.
    const passwords = fc.stringMatching(/^[!-~]{1,20}$/).filter((password) => !password.startsWith('//'));
    const property = fc.property(passwords, (password) => {
      for (const line of [
        `192.0.2.1:8080:ann:${password}`,
        `ann:${password}@192.0.2.1:8080`,
        `http://ann:${encodeURIComponent(password)}@192.0.2.1:8080`,
      ]) {
        expect(parseProxyList(line).proxies).toEqual([{ ...plain, ...ann(password) }]);
      }
    });
    fc.assert(property, { seed: 4, numRuns: 500 });
  });
});
