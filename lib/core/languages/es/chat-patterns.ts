import type * as en from '../en';

export const chatPatterns: typeof en.chatPatterns = {
	greeting:
		/buen[oa]?s? (?:d[ií]as?|tardes|noches)|qu[eé] tal|c[oó]mo est[aá][sn](?! \p{L})|(?:lindo|bonito|feliz|excelente) (?:d[ií]a|fin de semana)|buen fin de semana|feli(?:z navidad|ces fiestas)/u,
	measure: /cu[aá]nto tiempo/,
	textTask:
		/^(?:(?:por favor|puedes),? ){0,2}(?:resum(?:a|e|ir)|tradu(?:ce|cir)|reescrib(?:e|ir)|corri(?:ja|ge|gir)) (?:esto|eso|(?:este|esta|el) (?:texto|mensaje|email))(?: (?:al|en) (?:ingles|portugues|espanol))?(?:,? por favor)?(?:[.!?]{0,3}$|:[^?]*$)/,
	introduction: /^(?:mi nombre es|me llamo) \w+(?: \w+){0,3}$|^(?:yo )?soy \w+$/,
	question:
		/^(?:(?:y|en|de|a|para|por|con|hasta) )?(?:que(?! (?:pena|lastima|bien|bueno|lindo))|cual|cuales|quien|cuando|donde|como|cuant[oa]s?)\b|^(?:y )?(?:acepta|hace|vende|incluye|hay|tienen?|ustedes|se puede|es (?:posible|necesario)|(?!tambien|alguien)\w{3,}[ae]n)\b|\b(?:puedo|ustedes \w+[ae]n)\b/,
	openQuestion: /\b(?:que|cual|cuales|quien|cuando|donde|como|cuant[oa]s?)\b/,
	wishToKnow:
		/\b(?:(?:quiero|queria|quisiera|gustaria|necesito) (?:saber|preguntar|entender)|saber (?:si|sobre|cua\w+|como)|sabes? si|me refiero|quise decir|preguntando|dime|digame|decirme|me (?:dices|puedes? decir)|explica\w*|recom(?:ienda|endar)\w*|(?:dudas?|informacion) (?:sobre|de|del))\b/,
	wish: /\b(?:quiero|queria|quisiera|necesito|gustaria|prefiero|deseo)\b/,
	request:
		/\b(?:puedes?|podrias?|pueden|podes) (?:por favor )?\w+r(?:me|l[oa])?\b|^(?:y )?(?:cancel|mand|envi|agend|reserv|cambi|actualiz|confirm|anul)[ae](?:me|l[oa])?\b|^(?!informe)\w{2,}[aen]me\b/,
	account: /^(?:yo|mi|soy|estoy|tengo|hice|recibi|compre|voy|vivo)\b/,
	remark:
		/\b(?:gracias|grax|disculp[ae]|perdon|yo|voy|vamos|estaba|adjunto|ya|(?:te|les?|os) (?:aviso|digo|escribo|confirmo)|me encant\w+)\b/,
	asksLive:
		/\b(?:ya \w+o|stock|existencias?|disponibilidad|disponibles?|cupos?|(?:tienen?|tienes) (?:el|la|es[ea]|est[ea]))\b/,
	own: /\bmis?\b/,
	definite: /^(?:d?el|la|es[ea]|est[ea])$/,
	statement: /\b(?:yo|mi|eso|es|fue|era|esta|son|llego|vino)\b/,
	trouble:
		/\b(?:no|nunca|rot[oa]|danad[oa]|equivocad[oa]|falta|retrasad[oa]|dos veces|error|perdi|olvide)\b/,
	complaint:
		/\b(?:no me (?:quedo|quedaron|queda|quedan)|(?:quedo|quedaron|queda|quedan) (?:muy )?(?:chic|pequen|apretad|grand|cort|floj)[aoe]s?|(?:llego|llegaron|vino|vinieron) (?:rot|danad|manchad|defectuos|equivocad)[ao]s?|me arrepenti(?: de la compra)?)\b(?: (?:el|la|los|las) \w+)?/,
	whereabouts:
		/^(?:en )?donde (?:quedan?|estan|se (?:encuentran|ubican))(?: la tienda| ubicados)?$/,
	narrowing: /\b(?:en|a|al|para|hasta)\b/,
	goesOn: /^(?:y|me refiero|quise decir|estoy preguntando)\b/,
	refersBack: /\b(?:eso|esto|es[ea]s?|esos|ell[oa]s?)\b/,
	prompt:
		/\b(?:indiqueme|indicame|enviame|envieme|dime|digame|confirme|confirmame|elige|elija|necesito (?:su|tu|el|la))\b/,
	offer:
		/\b(?:puedo ayudar\w*|algo mas|(?:otra|tu|su|alguna) (?:duda|pregunta|consulta)|gustaria saber|que (?:desea|necesita)s?)\b/,
	listJoint: /\b(?:y|o)\b/,
	numberedThing: /factura|orden/,
	asksWho: /\bquien(?:es)?\b/,
	asksWhen: /\b(?:cuando|fecha|vigencia)\b/,
	asksWhere: /\ba?donde\b/,
	asksHow: /\b(?:como|procedimientos?|pasos)\b/,
	asksMeaning: /\bque (?:es|son|significa)\b|\bconsiste\b/,
	asksPrice: /\b(?:cuanto (?:es|cuestan?|valen?|salen?|cobran)|precios?|costos?|coste)\b/,
	statesPrice: /\bsin (?:costo|coste|cargo)\b|\b(?:precio|cuesta)\b[ :="]{1,4}\d/,
	asksDeadline:
		/\b(?:plazos?|cuanto (?:se )?(?:tiempo|tardan?|demoran?)|cuantos dias|hasta cuando|cuando (?:llega|vence))\b/,
	statesDeadline:
		/\b(?:inmediat[oa]|inmediatamente|mismo dia|dia siguiente|cualquier momento|una? (?:hora|dia|semana|mes|ano))\b/,
};
