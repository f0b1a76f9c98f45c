import type * as en from '../en';

export const callResults: typeof en.callResults = {
	errorKeys: 'errores mensajeerror mensajedeerror msgerror descripcionerror codigoerror fallo',
	successKeys: 'exito exitoso encontrado encontrada',
	weakSuccessKeys: 'existe',
	statusKeys: 'estado estatus resultado codigo',
	messageKeys: 'mensaje motivo detalle detalles descripcion',
	failedStatuses: 'fallo fallido fallida noencontrado noautorizado invalido denegado rechazado',
	noes: 'falso ninguno ninguna exito sinerror sinerrores',
	failures: [
		String.raw`^(?:error (?:al|en|interno|inesperado)\b|fallo\b)`,
		String.raw`\b(?:(?:ocurrio|hubo|se produjo|ha ocurrido) un (?:error|fallo)|algo salio mal|acceso denegado)\b`,
		String.raw`\bno (?:se (?:pudo|ha podido|encontro|encontraron|ha encontrado)|fue posible|pude|pudimos|encontre|(?:encontrad|autorizad)[oa]s?)\b(?! (?:ningun )?(?:error|problema|conflicto))`,
		String.raw`^(?:\S+ ){1,3}(?:no valid[oa]|no existe|fallo)\W*$`,
	],
	refusals: String.raw`^(?:\S+ ){0,3}(?:no (?:esta )?disponible|insuficientes?|ocupado)\W*$`,
	conditions: 'si cuando',
};
