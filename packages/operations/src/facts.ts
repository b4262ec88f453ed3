import { factsOf, judgingFacts } from '@zamer/domain';
import { type Database, outdateParts, lockFacts, readLines, saveFacts } from '@zamer/store';

import { inBatches } from './batches.ts';
import { redecide } from './states.ts';

/** Works out parts' facts from the sources again, and their margins with them. Call it within `whileDeciding`. */
export async function refreshFacts(trx: Database, partIds: readonly string[]): Promise<void> {
  for (const batch of inBatches(partIds)) {
    const [before, lines] = [await lockFacts(trx, batch), await readLines(trx, batch)];
    const after = before.map(({ partId, brand }) => {
      const own = lines.get(partId)!;
      const { facts, shown } = factsOf(own, brand);
      const advertised = own.some(({ source }) => source.kind === 'adverts');
      return { partId, facts, advertised, loadId: shown?.loadId, position: shown?.position };
    });
    await saveFacts(trx, after);
    await redecide(trx, batch);
    const misjudged = before.filter(
      ({ judged, facts }, at) => judged && judgingFacts(facts) !== judgingFacts(after[at]!.facts),
    );
    if (misjudged.length > 0)
      await outdateParts(
        trx,
        misjudged.map(({ partId }) => partId),
      );
  }
}
