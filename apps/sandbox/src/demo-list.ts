/** Under the default seed these show every outcome: priced, too few, all filtered out, no results and two pages. */
export const DEMO_LIST: readonly string[] = [
  '51117294121',
  '5Q0413103B',
  'A2053200107',
  '48510-0R163',
  'LR081107',
  '54651-D3101',
  '06H905106G',
  '34116860109',
  '22448-JA103',
  '8W0407107C',
  'A1664210105',
  '31316796103',
];
