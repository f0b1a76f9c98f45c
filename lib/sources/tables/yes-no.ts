import { fold } from '../../core/text/fold';
import type { Cell } from '../../core/types/selection-verdict';

const YES = new Set(
	`yes y true 1 x [x] on ✓ ✔ ✅ ☑ ☒ enabled active
	sim s verdadeiro ativo ativa ativado ativada habilitado habilitada
	si verdadero activo activa activado activada`.split(/\s+/),
);
const NO = new Set(
	`no n false 0 - – — [] off ☐ ❌ disabled inactive
	nao falso inativo inativa desativado desativada desabilitado desabilitada
	inactivo inactiva desactivado desactivada deshabilitado deshabilitada`.split(/\s+/),
);

/** A yes or a no as people mark it. Anything else, an empty cell too, is undefined. */
export function readYesNo(cell: Cell): boolean | undefined {
	const word = fold(String(cell)).replace(/ |\.$/g, '');
	if (YES.has(word)) return true;
	return NO.has(word) ? false : undefined;
}
