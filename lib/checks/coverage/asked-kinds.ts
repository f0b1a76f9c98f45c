// Questions for a price or a deadline, and how to tell that a text states one.
import type { Language, Translated } from '../../core/language';
import { fold } from '../../core/text/fold';
import { type Figure, findFigures } from '../../core/values/figures';

export type AskedKind = 'price' | 'deadline';

interface Kind {
	/** These three are tested on folded text. */
	asked: RegExp;
	statedInWords: RegExp;
	isStatedBy: (figure: Figure) => boolean;
	/** A sentence that states one counts as holding this word: "Gold: $99" answers "price of Gold". */
	word: Translated<string>;
}

const KINDS: Record<AskedKind, Kind> = {
	price: {
		asked:
			/\b(?:how much (?:is|are|for|do|does|will|would)|prices?(?! match)|pricing|costs?|what(?:'?s| is| are) the (?:\w{1,20} )?fees?|(?:quanto|qto|qnto?) (?:que )?(?:e|eh|custam?|fica|sai|ta|esta|cobram|pago)|precos?|presso|(?:qual|quais) (?:e |sao )?(?:os? |as? )?(?:valor|valores|custo|taxas?)|cuanto (?:es|cuestan?|valen?|salen?|cobran)|precios?|costos?|coste)\b/,
		statedInWords:
			/\b(?:(?:is|are|for|it's) free|free (?:of charge|shipping|delivery|returns?)|no (?:extra )?(?:charge|cost|fee)|gratis|gratuit[oa]s?|gratuitamente|sem (?:custo|taxa)|sin (?:costo|coste|cargo))\b|\b(?:price|costs?|preco|custa|valor|precio|cuesta)\b[ :="]{1,4}\d/,
		isStatedBy: ({ unit }) => unit === 'money',
		word: { en: 'price', pt: 'preco', es: 'precio' },
	},
	deadline: {
		asked:
			/\b(?:how (?:long|soon|many (?:days|weeks|hours))|deadlines?|(?:by|until) when|when (?:will|does|do) [^.?]{1,40}(?:arrive|expire)|prazos?|(?:quanto|qto|qnto?) tempo|quantos dias|(?:quanto|qto) demora|ate quando|quando (?:chega|vence)|plazos?|cuanto (?:tiempo|tardan?|demoran?)|cuantos dias|hasta cuando|cuando (?:llega|vence))\b/,
		statedInWords:
			/\b(?:immediately|instantly|at once|any ?time|same day|next (?:business )?day|lifetime|imediat[oa]|imediatamente|na hora|mesmo dia|dia seguinte|qualquer momento|inmediat[oa]|inmediatamente|mismo dia|dia siguiente|cualquier momento|(?:one|an?|uma?|una?) (?:business )?(?:hour|day|week|month|year|hora|dia|semana|mes|ano))\b|\d\) (?:days|dias|meses|months)/,
		isStatedBy: ({ kind, unit }) =>
			kind === 'date' || kind === 'time' || (!!unit && unit !== 'money' && unit !== 'percent'),
		word: { en: 'time', pt: 'prazo', es: 'plazo' },
	},
};

export function kindsAskedIn(question: string): AskedKind[] {
	const folded = fold(question);
	return (['price', 'deadline'] as const).filter((kind) => KINDS[kind].asked.test(folded));
}

export function states(text: string, kind: AskedKind): boolean {
	return (
		KINDS[kind].statedInWords.test(fold(text)) || findFigures(text).some(KINDS[kind].isStatedBy)
	);
}

export function wordFor(kind: AskedKind, language: Language): string {
	return KINDS[kind].word[language];
}
