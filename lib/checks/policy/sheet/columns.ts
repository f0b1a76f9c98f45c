export const POLICY_COLUMNS = {
	action: ['action', 'tool', 'ação', 'ferramenta', 'acción', 'herramienta'],
	effect: ['effect', 'type', 'efeito', 'tipo', 'efecto'],
	reversible: ['reversible', 'reversível'],
	sensitive: ['sensitive', 'sensível', 'sensible'],
	needsCoverage: [
		'needs coverage',
		'coverage',
		'exige cobertura',
		'cobertura',
		'requiere cobertura',
	],
	amountField: [
		'amount field',
		'campo do valor',
		'campo de valor',
		'campo del importe',
		'campo de importe',
		'campo del monto',
	],
	limit: ['limit', 'amount limit', 'limite', 'teto', 'tope'],
	currency: ['currency', 'moeda', 'moneda', 'divisa'],
	segment: ['segment', 'segmento'],
	budgetPer: ['budget per', 'cota por', 'orçamento por', 'cupo por', 'presupuesto por'],
	budgetCount: ['budget count', 'quantidade máxima', 'cantidad máxima'],
	budgetSum: ['budget sum', 'soma máxima', 'suma máxima'],
	rule: ['rule', 'rule name', 'regra', 'regla'],
	then: ['then', 'result', 'decision', 'então', 'resultado', 'decisão', 'entonces', 'decisión'],
	field: ['field', 'campo'],
	is: ['is', 'operator', 'condition', 'operador', 'condição', 'condición'],
	value: ['value', 'valor'],
	otherField: ['other field', 'outro campo', 'otro campo'],
	against: ['verify against', 'conferir com', 'cotejar con'],
	lookupTool: ['lookup tool', 'ferramenta de consulta', 'herramienta de consulta'],
	lookupArgs: ['lookup arguments', 'argumentos da consulta', 'argumentos de la consulta'],
	lookupFact: ['lookup fact', 'fato da consulta', 'hecho de la consulta'],
} as const;

export type PolicyColumn = keyof typeof POLICY_COLUMNS;

/** Notes, and what databases add. Any other unknown column is refused: it may be a misspelt limit. */
export const IGNORED_COLUMNS =
	`note notes comment comments remarks description owner nota notas obs observação
	observações comentário comentários descrição responsável observación observaciones descripción
	responsable id createdAt updatedAt createdTime rowNumber`.split(/\s+/);
