import type * as en from '../en';

export const grammar: typeof en.grammar = {
	stopWords: `
		el la los las lo un una unos unas este esta estos estas ese esa esos esas eso esto aquel aquella
		algún alguna algunos algunas algo alguien cada todo toda todos todas otro otra otros otras
		yo me mi mis conmigo nos nosotros nuestro nuestra nuestros nuestras tú te ti tus vos usted ustedes
		ud uds él ella ellos ellas le les su sus se sí
		que q k cuál cuáles quién quiénes cuándo dónde adónde cómo porque xq pq cuánto cuánta cuántos
		cuántas cuyo cuya
		ser es soy son somos era eran fue fueron será serán sería sea sean siendo sido
		estar está están estoy estaba tener tiene tienen tienes tengo tenemos tenía tuvo
		haber hay ha han he has había hubo ir va voy van poder puede pueden puedes puedo podemos podría
		deber debe deben debo debería
		de del en a al por x para pa con contra tras antes después sobre entre hasta desde durante hacia
		y e o u pero pues entonces también tb ya aún todavía solo muy mucho mucha muchos muchas más no ni
		aquí acá ahí allí`,
	irregularForms: `
		abrir abierto abierta, cubrir cubierto cubierta, escribir escrito escrita, pedir pido pide pidió,
		perder pierdo pierde, traer traje trajo, venir viene vienen, ver visto vio, salir salgo,
		incluir incluye incluyen, obtener obtengo obtiene obtuvo, contener contiene contienen,
		elegir elijo elige, empezar empieza, comenzar comienza, encontrar encuentro encuentra,
		morir muere murió muerto, probar pruebo, renovar renueva, seguir sigo sigue, servir sirve,
		mes meses, país países, ley leyes,
		2 dos, 3 tres, 4 cuatro, 5 cinco, 6 seis, 7 siete, 8 ocho, 9 nueve, 10 diez, 11 once, 12 doce`,
	accentedEndings: [[/cion$/, 'ción']],
};
