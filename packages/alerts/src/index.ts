export { type Attachment, ATTACHMENT_BYTES } from './parcel.ts';
export { sendAlert, sendTrial, type Trial } from './send.ts';
export { type Chat, findChats } from './chats.ts';
