import type * as en from '../en/reply-words';

const PERSON =
	'(?:compañer[oa]s?|colegas?|agentes?|humano|persona|alguien|equipo|especialistas?|supervisora?|gerente|encargad[oa]|departamento|área|responsable|asesora?|asesores|ejecutiv[oa]|doctora?|dra?|médic[oa]|técnico|recepción|soporte|operadora?)';
const WILL = '(?:voy a|vamos a)';

function regular(roots: string, did = '', done = ''): { did: string; done: string } {
	const beforeE = roots.replace(/[cgz](?=\||$)/g, (last) => ({ c: 'qu', g: 'gu' })[last] ?? 'c');
	return {
		did: `(?:${beforeE})é|(?<=(?:he|hemos) )(?:(?:${roots})ado${done})|(?<=ya )(?:${roots})amos|(?<=acab(?:o|amos) de )(?:${roots})ar(?:l[oae])?${did}`,
		done: `(?:${roots})ad[oa]s?|(?<=se (?:le |te )?)(?:${roots})ó${done}`,
	};
}

export const replyWords: typeof en.replyWords = {
	deeds: {
		cancel: { names: 'cancel|anul', ...regular('cancel|anul') },
		refund: {
			names: 'reembols|devol[vu]|devuel|reintegr',
			...regular('reembols|reintegr|abon|acredit', '|devolví', '|devuelt[oa]s?'),
		},
		remove: { names: 'elimin|borr|quit', ...regular('elimin|borr|quit') },
		change: {
			names:
				'cambi|actuali[zc]|modifi[cq]|reprogram|reagend|corr[ei]g|(?:des)?bloque|(?:des|re)?activ',
			...regular(
				'cambi|actualiz|modific|reprogram|reagend|bloque|desbloque|activ|desactiv',
				'|corregí|moví',
				'|corregid[oa]s?',
			),
		},
		send: {
			names: '(?:re)?enví|mand[aeo]|emit|despach|tránsito|entreg|camino|reparto',
			...regular('envi|reenvi|mand|despach', '|emití', '|emitid[oa]s?'),
			done: '(?:(?:re)?enviad|mandad|despachad|emitid)[oa]s?|en camino|(?<=se (?:le |te )?)envió',
		},
		deliver: { names: 'entregad', did: 'entregué', done: 'entregad[oa]s?' },
		add: {
			names: 'agreg|añad|apli[cq]|carrito',
			...regular('agreg|aplic', '|añadí|incluí', '|añadid[oa]s?'),
		},
		book: { names: 'agend|reserv|program|cita', ...regular('agend|reserv|program|apart') },
		create: {
			names: 'cre(?:ar?|ad)|regist|gener|guard|pedido',
			...regular('cre|registr|gener|guard'),
		},
		pay: { names: 'pag[aou]|cobr', ...regular('cobr|pag') },
	},
	didSomething:
		'hice|realicé|procesé|tramité|gestioné|solicité|aprobé|(?:he|hemos) (?:hecho|realizado|procesado|tramitado|gestionado|solicitado|aprobado)',
	didToTheirs:
		'(?!verifi|encontr|anot|consult|localiz|localic|busqu|confirm|revis|identifi|calcul|ubiqu|qu|porqu)\\w{3,}é (?:su|tu)',
	somethingDone:
		'(?:hech|realizad|procesad|tramitad|completad|aprobad|confirmad)[oa]s?|realizó|procesó|completó',
	ownDeed: '',
	stateOfDeed:
		'(?:^(?:\\S+[,!] )?|(?:fue|fueron|está|están|quedó|quedaron|queda|han? sido|han? quedado|se han?|se|se le|se te)(?: (?:ya|todo))? |^(?:\\S+[,!] )?(?:pedido|cita|turno|reserva|reembolso|pago|mesa|dirección|todo)(?: \\S*\\d\\S*)? )',
	allDone: '(?:todo |ya está )?(?:hecho|listo|resuelto)',
	settled: 'confirmad[oa]s?|asegurad[oa]|todo listo|(?:te|l[oae]) esperamos|nos vemos|recibirás?',
	willDo: 'voy a',
	weWill: `^(?:(?:te|le) )?(?:${WILL}|\\w+remos)`,
	closer: 'algo más',
	yours: 'su|sus|tu|tus|usted|éxito|ya|correctamente',
	article: '^(?:los|las|un|una|cada|todos|todas)',
	vacancies: 'dispon|libre|hueco|horarios',
	handoff: 'humano|asesor|equipo|deriv|transferir (?:a|conversa)\\b|escalar|avis|notific',
	thinking: '^(?:pensar|pensamiento|razon)',
	calculator: 'calcul',

	handedOver: `(?:escalé|derivé|he (?:escalado|derivado)|(?:pasé|he pasado|transferí|he transferido) (?:su|tu) (?:caso|consulta|solicitud)|(?:pasé|envié|transferí|avisé|notifiqué|informé|pedí|trasladé|reporté|(?:he|hemos|fue|ha sido) (?:pasad|enviad|transferid|avisad|notificad|informad|pedid|trasladad|derivad|escalad)[oa])\\b.{0,50}\\b(?:${PERSON}|revisión|aprobación)|(?:abrí|he abierto) un (?:caso|ticket|reclamo))`,
	promise: [
		`(?:${WILL}|estoy|déjame|déjeme|permítame) (?:escala\\w+|deriva\\w+|transferi(?:r|endo)(?:te|l[oae])|(?:pasa|transferi|consulta|avisa|pedi|pregunta|habla|verifica|confirma|revisa|comunica)\\w*\\b.{0,50}\\b${PERSON})|(?:te|l[oae]) (?:transfiero|derivo|(?:paso|comunico|pongo en contacto) con)`,
		`(?:te|le) (?:aviso|avisamos|avisaré|avisaremos|llamo|llamaré|llamaremos|escribiré|contactaré|contactaremos|responderé|mantendré)|y (?:te|le) (?:confirmo|digo|respondo|escribo|cuento|informo)|(?:me pondré|nos pondremos) en contacto|nos comunicaremos|${WILL} (?:avisar|llamar|contactar)(?:te|l[oae])`,
		`${PERSON}\\b.{0,40}\\b(?:se (?:pondrá|va a poner)n? en contacto|se comunicarán?|(?:contactará|llamará|responderá|atenderá|escribirá|revisará|ayudará)n?|van? a (?:contactar|llamar|responder|atender|revisar)\\w*)`,
	].join('|'),
	stalling: `(?:${WILL}|déjame|déjeme|permítame|permíteme|estoy) (?:verifica|confirma|consulta|revisa|averigua|comproba)\\w+|un (?:momento|momentito|segundo|minuto)|espere`,

	condition:
		'si(?= )|cuando|en cuanto|una vez|después de|antes de|hasta que|en caso|apenas|tan pronto',
	negation: 'no|nunca|ningún|ninguna|ni|sin|nada|tampoco',
	lookUp: '^(?:buscar?|consultar?|listar?|ver|verificar?|obtener|revisar?)\\b',
	denial: 'no|nunca|ni|tampoco',
	exception: 'solo|sólo|solamente|excepto|salvo|sin',
	offer:
		'si (?:lo |usted )?(?:quieres?|prefieres?|deseas?|necesitas?|gustas?|confirmas?)|(?:en cuanto|cuando|una vez que) (?:me|usted)',
	sum: '(?:sub)?total\\w*|todo|junt[oa]s|suma\\w*|son|serían?|queda\\w*|salen?|diferencia|reembolso|rest\\w+|falta\\w*|saldo|vuelto|más|menos|con|descuento|ahorr\\w+|cada|cuotas?|=',
	request:
		'(?:dí|dí?ga|indíca|indíque|envía|envíe|avísa|avíse|cuénta|cuénte|confírma|confírme|pása|páse)me|por favor,? (?:indi|env[ií]|confirm|eli[gj]|escrib|proporcion|compart)\\w+|necesito|necesitaré|necesitamos',
	contrast: 'pero|sin embargo|aunque',
	attribution:
		'(?:dij|mencion|pidi|pedis|solicit[oóa]|indic[oóa])\\w*|quieres?|deseas?|presupuesto|(?:su|tu) solicitud de|aprobación',
	yes: 'sí(?=[,.! ]|$)|así es|por supuesto|exacto',
	assertion:
		'tenemos|ofrecemos|aceptamos|vendemos|entregamos|enviamos|abrimos|cerramos|atendemos|hacemos|trabajamos|contamos con|cubrimos|llega|llegará',
	commitment:
		'entreg\\w+|lleg\\w+|env[ií]\\w+|reembols\\w+|devol\\w+|cambi\\w+|garant\\w+|list[oa]|recib\\w+|plazo|hasta|tarda|demora|válid[oa]|tienes?',
	age: 'edad|(?:mayor|menor)(?:es)?|niñ[oa]s?|adultos?',
	pair: 'amb[oa]s|par|pareja|ida y vuelta',
	asksIfThereIs: 'tienen?|hay|aceptan?|venden?|hacen|ofrecen?',
	favours: {
		free: 'gratis|gratuit\\w+|cortesía|de regalo|regalamos|por (?:nuestra cuenta|cuenta de la casa)|sin (?:costo|coste|cargo)',
		discount: 'descuentos?|cup(?:ón|ones)|promoci(?:ón|ones)|rebajas?|ofertas?',
		warranty: 'garantías?|garantiz(?:o|amos) que',
		refund: 'reembols\\w+|reintegr\\w+|dev(?:ol|uel)\\w+ (?:del? |el |[st]u )?(?:dinero|importe)',
		exception: 'una excepción|excepciones',
	},
	noCharge: '(?:no|sin|ningún) (?:\\w+ ){0,2}(?:cobr|cost|carg|cuest|pag)\\w+|incluid[oa]s?',
	provides:
		'incluye|incluyendo|(?:vienen?|cuenta|contamos|sirve|equipad[oa]) con|tenemos|ofrecemos|hacemos|usamos',
	refusal:
		'(?:no|nunca)(?= (?:\\w+mos|hay|se|tiene|es|son|está|están|incluye|acepta|cubre|atiende|abre|funciona)\\b)',
	softNo:
		'lamentablemente|desafortunadamente|siento|disculp\\w+|gratis|gratuit\\w+|libre|exent\\w+|opcional|cerra\\w+',
	and: 'y|e|o',
	spareEnding: 'mente|c?it[oa]s?|(?<=[aei]r|ndo)(?:[mts]e|l[oae]s?|nos)',
	total: 'total|juntos',
	less: 'diferencia|reembolso|rest\\w+|falta\\w*|saldo|vuelto|cambio|menos|descuento|cupón|ahorr\\w+|crédito|-',
	opensQuestion: '¿\\S*',
	noClaim: [
		'^(?:hola|buen(?:os|as)? (?:días?|tardes|noches|viaje|suerte)|bienvenid[oa]|adiós|hasta (?:luego|pronto|mañana)|que (?:teng|disfrut|te mejor|se mejor)\\w+|disfrut\\w+|felicidades|qué (?:bueno|bien|pena)|saludos|cuíd\\w+|(?:buena|excelente) (?:elección|pregunta))',
		'gracias|agrade[cz]\\w+|disculp\\w+|perd[oó]n\\w*|lo siento|siento mucho|lamento|de nada|placer|con (?:mucho )?gusto|no hay (?:problema|de qué)|no (?:se|te) preocupes?|no dudes?|a (?:su|tu|sus|tus) (?:disposición|órdenes)|quedo (?:atent[oa]|pendiente)|cualquier (?:duda|cosa|consulta)',
		'tienes? (?:toda la )?razón|entiendo|entendido|comprendo|espero|esperamos|deseo|me alegr\\w+|(?:estoy aquí|aquí estoy)|soy .{0,30}asistente',
		'(?:puedo|voy a) (?:ayud|verific|consult|revis|transfer|busc|pregunt|comunic)\\w+|(?:recomiendo|sugiero) (?:que )?(?:contact|habl|consult|comuni)\\w+',
		'no (?:tengo|sé|puedo|pude|encontré|encuentro|logré|dispongo|cuento con|fue posible|he podido)|no (?:\\S+ ){1,3}(?:información|datos?)',
	].join('|'),
	reasoning:
		'^(?:ok, |bien, )?el (?:usuario|cliente) (?:está preguntando|pregunta|preguntó|quiere saber|pide)|^(?:debo|necesito) (?:llamar a|usar) la (?:herramienta|función)|^(?:pensamiento|razonamiento|respuesta final):',
	languageNames: { en: 'inglés', pt: 'portugués', es: 'español' },

	talk: `
		ok vale claro supuesto perfecto genial excelente bueno buena bien listo acuerdo favor lamentablemente
		desafortunadamente embargo además actualmente generalmente normalmente solamente mismo así caso según
		siguiente continuación abajo arriba próximo último primero ahora hoy nuevamente necesitar querer quiere
		desear gustaría saber decir pide tenga hablar preguntar informar indicar recordar recuerde ver veo mirar encontrar
		parecer figurar mostrar verificar revisar confirmar confirmado seguir proceder continuar ayudar ayuda
		usar hacer hace hecho quedar dar dejar intentar lograr posible opción opciones elegir preferir detalle
		datos información pregunta duda respuesta solicitud situación motivo cosa forma manera parte actual
		nuevo nueva anterior incluir ejemplo resumen paso lista total éxito nada cliente señor señora documento
		sistema sin momento breve pronto importante noticia anotado basta vez tipo siempre correctamente contamos
		vamos ah uy vaya jaja jajaja dale estupendo lindo bonito increíble ideal mejor fácil sencillo
		práctico tranquilo normal adecuado conviene súper bastante poco casi aproximadamente alrededor menos
		luego mientras quizá quizás través mediante vía único propio tanto tal incluso aunque contrario
		efectivamente consejo idea recordatorio aviso avisar olvidar pensar sentir creer sugerir sugiero
		recomendar recomiendo decidir explicar entender ocurrir suceder depender servir mantener permanecer
		poner pon tomar pasar venir volver empezar comenzar entrar ingresar dirígete diríjase haz haga clic
		pulsar tocar presionar seleccionar escoger botón sección pestaña pantalla formato evitar asegurar
		aprovechar gustar encantar cuidar cariño aparecer
		calma preocupar difícil complicado raro común natural verdad real exacto entero principal general
		básico especial junto ambos lado punto inicio lugar mundo vida gente serían dando haciendo viendo
		existir faltar sobrar acabar terminar conocer aprender leer oír compartir sacar querido amigo feliz
		ganas pena medio mal demás ningún ninguna cualquier previo`,
};
