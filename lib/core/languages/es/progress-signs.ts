import type * as en from '../en';

export const progressSigns: typeof en.progressSigns = {
	complaint: [
		/\b(?:no|tampoco) (?:me )?(?:funciono|funciona|sirvio|sirve|ayudo|ayuda|ayudas|resolvio|resuelve|respondiste|tiene sentido|esta funcionando)\b/,
		/\b(?:todavia|aun) (?:no (?:puedo|abre|entra|enciende)|nada)\b/,
		/\bsig(?:ue|o) (?:igual|sin|dando|fallando|con el)\b|\b(?:mismo (?:error|problema)|nada cambio)\b/,
		/\bno (?:es|era|fue) (?:eso|lo que)\b/,
		/\bya (?:te |le |se )?(?:lo )?(?:dije|intente|probe|hice eso|explique|pregunte)\b/,
		/\bno (?:me )?(?:entiendo|entendi|entiendes|entiende|entendiste)\b/,
	],
	noAnswer: [
		/\bno (?:te |le )?(?:lo se|entiendo|entendi|he entendido|comprendo|estoy segur[oa]|encontre|encuentro)\b|\bno se (?:la respuesta|como|que|si)\b/,
		/\bno (?:tengo|dispongo de|cuento con) (?:esa |esta |la )?(?:informacion|respuesta)\b/,
		/\bno (?:puedo|pude|logro|logre|he podido) (?:entender|encontrar|localizar|ayudar|responder)/,
		/\b(?:puedes?|podrias?) (?:reformular|repetir)/,
	],
	courtesies: `hola buen buenos buenas dia dias tardes noches gracias muchas mil genial perfecto adios
		chao hasta luego`,
	assent:
		/^(?:si|no|claro|vale|dale|ok|listo|anotado|agregado|anadido|hecho|perfecto|confirmo|tenemos)\b/,
	anythingElse: /\b(?:algo mas|alguna otra|que mas)\b/,
};
