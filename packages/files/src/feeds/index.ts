export { type Advert, type Feed, isXmlFeed, scanFeed } from './scan.ts';
