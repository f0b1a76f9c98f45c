// The words by which a reply is read.
import type { Translated } from '../language';
import { glossary as enGlossary } from './en/glossary';
import { replyWords as en } from './en/reply-words';
import { glossary as esGlossary } from './es/glossary';
import { replyWords as es } from './es/reply-words';
import { glossary as ptGlossary } from './pt/glossary';
import { replyWords as pt } from './pt/reply-words';

export type ReplyWords = typeof en;
export type Concept = keyof typeof enGlossary;

export const REPLY_WORDS: Translated<ReplyWords> = { en, pt, es };
export const GLOSSARY: Translated<Record<Concept, string>> = {
	en: enGlossary,
	pt: ptGlossary,
	es: esGlossary,
};
