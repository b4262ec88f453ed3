import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, it } from 'vitest';
import { htmlReport } from '../../src/reports/html/report.tsx';
import { pricePlot } from '../../src/reports/index.ts';
import { Selection } from '../../src/reports/selection.ts';
import {
  articulum,
  everyOutcome,
  item,
  listing,
  manyArticulums,
  rejected,
  report,
  threeOffers,
  written,
} from './sample.ts';

const pageOf = async (source, options = {}) => parseDocument((await written(source, 'html', options)).toString());
const tagged = (page, tag) => DomUtils.getElementsByTagName(tag, page);
const classed = (page, name) =>
  DomUtils.findAll((element) => element.attribs.class?.split(' ').includes(name), page.children);
const textOf = (page, tag) => DomUtils.textContent(tagged(page, tag));

describe('the HTML report', () => {
  it('tells every outcome apart by words and by look', async () => {
    const badges = classed(await pageOf(report(everyOutcome())), 'row').map((row) => classed(row, 'badge')[0]);

    expect(new Set(badges.map((badge) => DomUtils.textContent(badge))).size).toBe(7);
    expect(new Set(badges.map((badge) => badge.attribs.class)).size).toBe(7);
  });

  it('opens with what limits its figures', async () => {
    const page = await pageOf(report(everyOutcome(), { demo: true, status: 'paused' }), { minOffers: 3 });

    expect(textOf(page, 'header')).toMatch(/Demo data.*paused and not finished.*2 of 7 \(at least 3 offers\)/);
  });

  it('says when, where and how sure, of the list, a part and a listing', async () => {
    const doubtful = { confirmed: false, grounds: 'Says nothing', availability: 'to_order', own: true };
    const moving = { viewsPerDay: 4, viewsSince: '2026-03-01T06:00:00.000Z' };
    const row = articulum('A1', [listing('1', 900, doubtful), listing('2', 5000, moving)]);
    const page = await pageOf(report([row], { leftOut: ['Row 4'] }));

    expect(textOf(page, 'header')).toMatch(/Region: All of Russia.*Left out of the list.*Row 4/);
    expect(DomUtils.textContent(classed(page, 'unconfirmed'))).toBe('? 900');
    expect(DomUtils.textContent(classed(page, 'line'))).toMatch(
      /Observed 3 Mar 2026, 00:30.*5,000 ₽ \(thin\).*Demand from 1 Mar 2026, 09:00 to .*1 of 2 offers/,
    );
    expect(textOf(page, 'tbody')).toMatch(/Your advert.*To order.*Observed.*not confirmed.*Says nothing.*✓ Confirmed/);
  });

  it.each([
    [{ id: 'parts', name: '' }, /^Current state of your partsThe latest figures of each part, as of/],
    [{ kind: 'check', name: 'A1' }, /^A1Zamer check 7/],
  ])('heads %j as what it is', async (run, heading) => {
    expect(textOf(await pageOf(report(everyOutcome(), run)), 'header')).toMatch(heading);
  });

  it("shows everyone's text as text, and loads nothing", async () => {
    const markup = '"></title><script>alert(1)</script><img src=x>';
    const fields = {
      title: markup,
      sellerName: markup,
      evidence: markup,
      grounds: markup,
      reason: markup,
      url: 'javascript:alert(1)',
    };
    const row = articulum(markup, [listing('1', 5, fields), rejected('2', 5, fields)], {
      cells: [markup],
      failure: markup,
    });
    const page = await pageOf(
      report([row], { name: markup, columns: [markup], leftOut: [markup], region: markup, items: [item('9', fields)] }),
    );

    expect(textOf(page, 'h1')).toBe(markup);
    expect(textOf(page, 'td')).toContain(markup);
    expect(
      DomUtils.findAll(
        ({ name, attribs }) => name === 'script' || 'src' in attribs || 'href' in attribs,
        page.children,
      ),
    ).toEqual([]);
    expect(textOf(page, 'style')).not.toMatch(/url\(|@import/);
  });

  it('has no listings or plots in a summary', async () => {
    const page = await pageOf(report(everyOutcome()), { summaryOnly: true });

    expect(classed(page, 'row')).toHaveLength(7);
    expect([...tagged(page, 'svg'), ...tagged(page, 'table')]).toEqual([]);
  });

  it('bounds its detail, counts everything, and says where the rest is', async () => {
    const selection = new Selection(report(manyArticulums(9, 7), { items: [item('1'), item('2')] }), {});
    let html = '';
    for await (const chunk of htmlReport(selection, { rows: 5, detailed: 2, listingsEach: 4, items: 1 }))
      html += chunk.toString();
    const page = parseDocument(html);

    expect(classed(page, 'row')).toHaveLength(5);
    expect(tagged(page, 'svg')).toHaveLength(2);
    expect(tagged(page, 'tbody').map((body) => body.children.length)).toEqual([4, 4, 1]);
    expect(textOf(page, 'label')).toBe('Priced: 9');
    expect(textOf(page, 'details')).toContain('Listings not shown here: 3');
    expect(textOf(page, 'header')).toMatch(/first 5 part numbers of 9.*first 2 .*zamer explain.*first listing /);
  });
});

describe('a price plot', () => {
  const points = (svg, colour) => tagged(parseDocument(svg), 'path').filter((path) => path.attribs.fill === colour);

  it('has a point for each offer, confirmed or not, and each priced rejection', () => {
    const others = [
      listing('4', 9000, { repeatOf: '101' }),
      listing('8', 7000, { confirmed: false }),
      listing('9', 7000, { keep: null, confirmed: false }),
      rejected('5', 4000),
      rejected('6', null),
      rejected('7', 0),
    ];
    const svg = pricePlot([...threeOffers(), ...others], 'ru');

    expect(points(svg, '#15803d')).toHaveLength(3);
    expect(points(svg, '#c2410c')).toHaveLength(1);
    expect(points(svg, '#64748b')).toHaveLength(1);
    expect(svg).toContain('Подтверждены: 3');
  });

  it('takes a log scale only for a wide spread', () => {
    expect(pricePlot([...threeOffers(), rejected('5', 1)], 'en')).toContain('log scale');
    expect(pricePlot([listing('1', 5000)], 'en')).not.toMatch(/log scale|NaN/);
  });

  it('is empty without a price', () => {
    expect(pricePlot([rejected('6', null)], 'en')).toBe('');
  });
});
