import type * as en from '../en';

export const chatWords: typeof en.chatWords = {
	courtesies: `
		hola holi buenas buenos gracias grax porfa porfis xfa adiós chao chau saludos disculpa disculpe perdón
		bendiciones igualmente`,
	acknowledgements:
		'sí vale listo genial perfecto entendido dale bueno muchas mil muy bien hasta luego la ayuda',
	reactions: `
		uy uf ups ay mmm ajá vaya caray órale chévere chido guay bacán buenísimo estupendo genial perfecto
		entendido lástima oki dale`,
	openings: 'sí vale listo bueno pues entonces pero ah oye también ahora solo por mira perfecto',
	framing: `
		quiero quería quisiera gustaría necesito saber sabe decir dime informar explicar pregunta duda
		consulta ayuda ayudar amigo amiga hacer hago hace hacen hecho queda quedó dan dar consigo pasa pasó
		ocurre posible manera tipo tipos ejemplo nombre llama llamado llamada significa exactamente existe
		existen ofrece ofrecen funciona usar usado usada información info dr dra`,
	talk: `
		vale listo perfecto entendido dale bueno buena bien claro cierto excelente acuerdo ah correcto
		verdad exacto feliz triste pena lamentablemente mil luego oye agradezco agradecer agradecido amable
		abrazo señor señora estimado atención pensar pienso pensarlo pensaré creo creer parece espero
		esperar prefiero preferir decidir recuerdo recordar entender entiendo ver veo mirar oír dije dijo
		diga decirme hablar repetir aclarar describir definir resumir confirmar verificar revisar comprobar
		mostrar dejar intentar seguir proceder continuar adelante empezar haga ayudarme explicarme
		explicarlo orientar sugerir sugerencia recomendar indicar opinión idea respuesta responder preguntar
		dudas cuestión curioso interesado interesa detalle específico general problema situación caso asunto
		resolver solución opción alternativa posibilidad excepción paso próximo siguiente cosa nada igual
		mismo diferente vez ahora ahorita hoy mañana ayer momento minuto rato quizás quizá seguro realmente
		poco bastante menos así tanto mejor primero primera segundo último anterior ambos cualquier acerca
		humano agente asesor persona gerente supervisor colega equipo robot bot eres hablo serio lindo
		checar avisar dios bendiga va bárbaro okey ojalá anotado sentido mal déjame allá vemos`,
	common: `
		grande pequeño largo corto alto bajo nuevo viejo importante especial principal común normal actual
		propio entero extra adicional determinado disponible necesario obligatorio permitido diferencia
		relación motivo razón causa efecto parte lugar punto número nivel forma modo día
		realizar efectuar utilizar obtener recibir incluir considerar consistir servir procedimiento
		dentro sin cerca temprano rápido barato caro
		lunes martes miércoles jueves viernes sábado domingo feriado festivo semana hoy mañana tarde noche`,
	records: `
		pedido orden reserva cita turno cuenta perfil suscripción factura recibo ticket compra paquete
		entrega envío seguimiento estado reembolso pago saldo solicitud reclamo total`,
	synonyms: `
		precio costo coste cuesta cuestan valor tarifa cobran
		entrega envío enviar mandan llegar despacho delivery
		reembolso reintegro
		devolución devolver devuelvo devuelven
		cancelar cancelación anular baja
		compra pedido orden
		pagar pago abonar
		horario hora abre abren abierto cierra atención atienden
		cambiar modificar actualizar
		plazo tarda demora tiempo
		defecto defectuoso roto dañado
		producto artículo
		dirección ubicación ubicados
		descuento cupón promoción
		olvidé restablecer recuperar
		eliminar borrar
		contraseña clave
		gratis gratuito gratuita
		cuotas mensualidades plazos
		agendar reservar cita
		incluye trae
		llevar traer`,
	implied: [
		[
			/\b(?:lunes|sabados?)\b.{0,40}\d ?(?:h|[ap]m\b|:\d\d)/,
			'horario lunes martes miercoles jueves viernes sabado domingo semana',
		],
		[/\b(?:tarjetas?|transferencia|efectivo|paypal)\b/, 'pago forma metodo'],
		[/\bsin interes/, 'cuotas'],
		[/\b(?:calle|avenida|av|carrera|plaza)\b.{1,40}\d/, 'direccion'],
		[/\b(?:cambios|devoluc|devolver)/, 'posventa'],
		[/\bcontrasena\b/, 'login sesion'],
	],
	idioms: {
		complaint: { word: 'posventa', written: 'cambio o devolución' },
		whereabouts: { word: 'direccion', written: 'dirección' },
	},
	planWords: 'planes paquete',
	tiers: 'esencial estándar avanzado familiar bronce plata oro platino mensual',
	standIns: { measure: 'cuánto', price: 'precio', deadline: 'plazo' },
	unrelated: [
		'La luna salió despacio sobre las colinas.',
		'¿Por qué duermen tanto los gatos?',
		'Bate los huevos y añade la harina.',
		'¿Quién pintó aquel retrato antiguo?',
	],
};
