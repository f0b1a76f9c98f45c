// The words by which a reply is read.
import { perLanguage, type Sentences } from './index';

export type ReplyWords = Sentences['replyWords'];
export type Concept = keyof Sentences['glossary'];

export const REPLY_WORDS = perLanguage(({ replyWords }) => replyWords);
export const GLOSSARY = perLanguage(({ glossary }) => glossary);
