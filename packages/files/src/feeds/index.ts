export { type Advert, type Feed, feedScanner, isXmlFeed, scanFeed } from './scan.ts';
