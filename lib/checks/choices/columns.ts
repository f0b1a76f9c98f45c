import { eachInAnyLanguage, inAnyLanguage } from '../../core/languages';
import type { Columns } from '../../sources/tables/header';

const HEADERS = eachInAnyLanguage(({ choiceWords }) => choiceWords.columns);
const NAMING = eachInAnyLanguage(({ choiceWords }) => choiceWords.naming);

/** Headers that name the choice where nothing above does, the surest first. */
export const NAMING_HEADERS = {
	exact: Object.values(NAMING).flat(),
	inLonger: NAMING.name,
	vaguer: Object.values(eachInAnyLanguage(({ choiceWords }) => choiceWords.vaguer)).flat(),
};
export const PRICE_HEADERS = inAnyLanguage(({ choiceWords }) => choiceWords.prices);
export const SERIAL_HEADERS = inAnyLanguage(({ choiceWords }) => choiceWords.serials);

/** They tell the header row too. "Produto" or "Serviço" does not, as it may well be a choice. */
export const FAMILIAR_HEADERS = [...NAMING.name, ...NAMING_HEADERS.vaguer, ...NAMING.choices];

export type ColumnKey = keyof typeof HEADERS;

export interface ColumnOptions {
	/** The headers of columns that go by another name than the known ones. Each must be present. */
	columns?: Partial<Record<Exclude<ColumnKey, 'disabled'>, string>>;
	/** False for a list that starts with its first choice. */
	hasHeader?: boolean;
}

export function columnsFor({ columns = {} }: ColumnOptions): Columns<ColumnKey> {
	const picked = Object.entries(columns).flatMap(([key, header]) =>
		header ? [[key, [header]]] : [],
	);
	return { ...HEADERS, ...Object.fromEntries(picked) } as Columns<ColumnKey>;
}

/** Every header by which a list's header row is recognised. */
export function headersFor(options: ColumnOptions = {}): Columns {
	return { ...columnsFor(options), familiar: FAMILIAR_HEADERS };
}
