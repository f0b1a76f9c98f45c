import type { Columns } from '../../sources/tables/header';

const names = (list: string): string[] => list.trim().split(/,\s*/);

const HEADERS = {
	value: names('value, choice, option, model, escolha, opção, modelo, elección, opción'),
	description: names('description, when to use, descrição, quando usar, descripción, cuándo usar'),
	aliases: names(`aliases, alias, synonyms, synonym, other names, apelidos, apelido, sinônimos,
		sinônimo, outros nomes, apodos, otros nombres`),
	enabled: names(`enabled, active, is active, is enabled, available, allowed, ativo, ativa, ativado,
		ativada, habilitado, habilitada, disponível, permitido, activo, activa, activado, activada,
		disponible`),
	disabled: names(
		'disabled, inactive, inativo, inativa, desativado, desabilitado, inactivo, desactivado, deshabilitado',
	),
	segments: names('segment, segments, segmento, segmentos'),
};

/** Headers that name the choice where nothing above does, the surest first. */
export const NAMING_HEADERS = {
	exact: names(`name, nome, nombre, product, produto, producto, item, dish, prato, plato, service,
		serviço, servicio, flavor, flavour, sabor, plan, plano, course, curso, procedimento, artigo,
		artículo, title, título, choices, options, escolhas, opções, opciones`),
	inLonger: names('name, nome, nombre'),
	vaguer: names('valor, category, categoria, intent, intenção, intención'),
};
export const PRICE_HEADERS = names('price, cost, preço, valor, custo, precio, costo, importe');
export const SERIAL_HEADERS = names('id, code, cod, código, sku, ref, n, no, nº, número, number');

/** They tell the header row too. "Produto" or "Serviço" does not, as it may well be a choice. */
export const FAMILIAR_HEADERS = [
	...NAMING_HEADERS.inLonger,
	...NAMING_HEADERS.vaguer,
	...names('choices, options, escolhas, opções, opciones'),
];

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
