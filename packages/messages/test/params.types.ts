// Checked by `tsc`, and never run: each marked line must fail to compile.
import { type Code, message, translator } from '../src/index.ts';

declare const anyCode: Code;
declare const either: 'alerts.finished' | 'alerts.prices';
const t = translator('en');

message('alerts.finished', { id: 7, name: message('report.yes') });
message(either, { id: 7, name: 'Week 12', n: 1 });
t('alerts.prices', { n: 1 });

// @ts-expect-error No parameters.
message('alerts.finished');
// @ts-expect-error One is missing.
message('alerts.finished', { id: 7 });
// @ts-expect-error One is not in the sentence.
message('alerts.finished', { id: 7, name: 'Week 12', title: 'Week 12' });
// @ts-expect-error The sentence takes none.
message('report.yes', { n: 1 });
// @ts-expect-error A plural needs a number.
t('alerts.prices', { n: '1' });
// @ts-expect-error Enough for one of the two only.
message(either, { n: 1 });
// @ts-expect-error It may be a code that needs some.
t(anyCode);
