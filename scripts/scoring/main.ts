import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { fileURLToPath } from 'node:url';

import { messageOf } from '@zamer/domain';
import { readTextFile } from '@zamer/files';
import type { GroupVerdict } from '@zamer/filter';
import { Command, Option } from 'commander';

import { hasNumberInTitle } from './baseline.ts';
import { type Group, type Score, score, type Share } from './score.ts';

const ZAMER = fileURLToPath(new URL('../../dist/zamer.js', import.meta.url));
const BAD_INPUT = 2;
const MAX_BYTES = 2 ** 30;

interface LabelledGroup {
  articulum: string | number;
  listings: { title?: string | null; label?: unknown }[];
}

const parseLines = <Line>(text: string): Line[] =>
  text
    .split(/\r\n|\r|\n/)
    .map((line) => line.trim())
    .filter(Boolean)
    .map((line) => JSON.parse(line) as Line);

/** `zamer filter` checks the file, and answers for its listings in their order. */
async function judgeFile(path: string): Promise<Group[]> {
  const filter = spawnSync(process.execPath, [ZAMER, 'filter', '--', path], {
    encoding: 'utf8',
    maxBuffer: MAX_BYTES,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (filter.error) console.error(`Could not run zamer filter: ${messageOf(filter.error)}`);
  if (filter.status !== 0) process.exit(filter.status ?? 1);
  const verdicts = parseLines<GroupVerdict>(filter.stdout);
  let next = 0;
  return parseLines<LabelledGroup>(await readTextFile(path, 'file of listings', MAX_BYTES)).map((group) => ({
    articulum: String(group.articulum),
    cases: group.listings.map(({ title, label }) => {
      const { keep, confirmed, price } = verdicts[next++]!;
      return { label, title: title ?? '', price, keep, confirmed };
    }),
  }));
}

/** By the number alone, so that a part stays on its side as files grow. */
const isHeldOut = ({ articulum }: Group) => createHash('sha256').update(articulum).digest().readUInt32BE() % 3 === 0;

const shareText = ({ count, of }: Share) => `${count} of ${of}`;

function linesOf(result: Score, prefix: string): [string, string][] {
  return [
    [`${prefix}precision`, result.precision.toFixed(3)],
    [`${prefix}recall`, result.recall.toFixed(3)],
    [`${prefix}F1`, result.f1.toFixed(3)],
    [`${prefix}false prices`, shareText(result.falsePrices)],
    [`${prefix}right minimum prices`, shareText(result.rightMinimums)],
    [`${prefix}cheapest is genuine`, shareText(result.cheapestGenuine)],
  ];
}

const command = new Command('scripts/score-filter')
  .description('Scores `zamer filter` against listings labelled "keep" or "reject"')
  .argument('<FILE.jsonl...>', 'scored together')
  .addOption(new Option('--parts <which>', 'a fixed third of the parts, or the rest').choices(['held-out', 'working']))
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : BAD_INPUT))
  .parse();
const { parts } = command.opts<{ parts?: 'held-out' | 'working' }>();

const judged = (await Promise.all(command.args.map(judgeFile))).flat();
const groups = judged.filter((group) => parts === undefined || isHeldOut(group) === (parts === 'held-out'));
const kept = score(groups, ({ keep }) => keep);
if (kept.listings === 0) {
  const scope = parts ? `the ${parts} parts of ` : '';
  console.error(
    `No listing in ${scope}${command.args.join(', ')} has the label "keep" or "reject". Add labels to score it.`,
  );
  process.exit(BAD_INPUT);
}
const confirmed = score(groups, (listing) => listing.confirmed);
const baseline = score(groups, ({ title }, articulum) => hasNumberInTitle(title, articulum));

const blocks: [string, string][][] = [
  [['listings', String(kept.listings)], ...linesOf(kept, '')],
  linesOf(confirmed, 'confirmed '),
  [['baseline', 'number in the title'], ...linesOf(baseline, 'baseline ')],
];
console.log(blocks.map((lines) => lines.map(([name, value]) => name.padEnd(32) + value).join('\n')).join('\n\n'));
