// Every sentence of the product. English gives the type, so the compiler lists what another language lacks.
import type { Translated } from '../language';
import * as en from './en';
import * as es from './es';
import * as pt from './pt';

export type Sentences = typeof en;

export const SAY: Translated<Sentences> = { en, pt, es };
