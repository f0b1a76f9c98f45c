import type * as en from '../en';

export const recognition: typeof en.recognition = {
	spelling: /ñ|..(?:ci[oó]n|ciones|dad|miento|aje|ón)$|..[^sv]ó$|.(?:arl|erl|irl)[oa]s?$/u,
	words: `
		a abre abren adios agente ahi ahora al algo alguien algun alguna antes aqui asesor asi aun ayer
		ayuda ayudar ayudarme bien buen buena buenas bueno buenos cambiar cambio cancelar cliente como
		compra comprar compre con contrasena correo cosa creo cual cuales cuando cuanto cuantos cuenta
		cuesta da de debo del demora descuento despues devolver dia dias dice dijo dinero direccion
		disculpa donde dos duda el ella ellos en entiendo entonces entrega enviar envio envios era es esa
		ese eso esta estaba estamos estan estar estas este esto estoy factura favor fue funciona gente
		gracias gustaria ha hablar hace hacen hacer hago han hasta hay he hice hola hora horario horas
		hoy humano la las le les listo llega llegado llegar llego lo los luego manana mas me mes mi mis
		mismo mucha muchas mucho muy nada nadie necesito ni ningun no noche noches nombre nos nueva nuevo
		numero nunca o otra otro pagar pago pague paquete para pedido pedi perfecto pero persona podria
		por porque precio pregunta problema producto puede pueden puedes puedo que quien quiere quiero
		quisiera recibi reembolso saber se semana ser si sigue sin sobre solo soy su sus tambien tarda
		tarde tardes tarjeta tener tengo tiempo tienda tiene tienen tienes todavia todo todos tu tus un
		una usted ustedes va valor ver vez voy y ya yo`,
	marks: '¿¡',
};
