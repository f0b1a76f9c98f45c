// What words do in a customer's message, beyond grammar.
import type { Translated } from '../../core/language';
import { wordSet } from '../../core/text/words';

/** Greetings and courtesies. They never name a subject, in whichever language they come. */
export const COURTESIES = wordSet(`
	hi hello hey hiya please pls plz thanks thank thx ok okay bye goodbye cheers sorry
	oi oie olá opa obrigado obrigada obg obgd obgda brigado brigada valeu vlw favor pfv pf gentileza tchau blz
	hola buenas buenos gracias porfa adiós chao chau saludos disculpa disculpe desculpa desculpe`);

/** Words that frame a question ("I'd like to know…", "what kind of…") and that no answer repeats. */
export const FRAMING: Translated<ReadonlySet<string>> = {
	en: wordSet(`
		want wanted wanna like need needed know tell wondering wonder ask question help explain guys
		get gets got take takes make made go goes happen happens happened possible able way
		kind kinds type types sort example name named called mean means exactly really actually
		offer offers provide work works use used info information`),
	pt: wordSet(`
		quero queria gostaria preciso precisa saber sabe dizer diz falar fala informar explicar pergunta
		dúvida ajuda ajudar gente pessoal moça moço amigo amiga fazer faço faz fazem feito feita fica
		ficam dá dar consigo consegue conseguir acontece aconteceu ocorre possível jeito tipo tipos exemplo
		nome chama chamado chamada significa exatamente mesmo existe existem oferece oferecem possui
		funciona usar usado usada informação informações leva`),
	es: wordSet(`
		quiero quería quisiera gustaría necesito saber sabe decir dime informar explicar pregunta duda
		consulta ayuda ayudar amigo amiga hacer hago hace hacen hecho queda dan dar consigo pasa pasó
		ocurre posible manera tipo tipos ejemplo nombre llama llamado llamada significa exactamente existe
		existen ofrece ofrecen funciona usar usado usada información info`),
};

/** Words that customers and help pages use for one thing. Each line is one group. */
export const SYNONYMS: Translated<string> = {
	en: `
		price cost fee charge pricing
		ship shipping shipment deliver delivery postage arrive
		refund reimburse reimbursement
		cancel cancellation unsubscribe terminate
		buy bought purchase order
		pay paid payment
		hours open opening close
		change modify update edit
		warranty guarantee
		broken defective faulty damaged
		item product
		store shop
		address located location
		discount coupon voucher promo
		forgot forget forgotten reset recover
		delete remove erase
		phone telephone
		accept take`,
	pt: `
		preço custo custa valor taxa tarifa mensalidade cobram
		entrega envio enviar frete mandam chegar
		reembolso estorno ressarcimento
		devolução devolver
		cancelar cancelamento encerrar
		compra pedido encomenda
		pagar pagamento pago
		horário horas abre aberto fecha funcionamento atendimento
		alterar mudar trocar atualizar
		prazo demora tempo
		defeito quebrado danificado estragado
		produto item mercadoria
		endereço localização localizada
		desconto cupom promoção
		esqueci redefinir recuperar
		excluir apagar deletar remover
		parcelar parcelamento parcelas dividir
		grátis gratuito gratuita`,
	es: `
		precio costo coste cuesta cuestan valor tarifa cobran
		entrega envío enviar mandan llegar despacho
		reembolso reintegro
		devolución devolver devuelvo devuelven
		cancelar cancelación anular baja
		compra pedido orden
		pagar pago abonar
		horario hora abre abierto cierra atención atienden
		cambiar modificar actualizar
		plazo tarda demora tiempo
		defecto defectuoso roto dañado
		producto artículo
		dirección ubicación ubicados
		descuento cupón promoción
		olvidé restablecer recuperar
		eliminar borrar
		contraseña clave
		gratis gratuito gratuita`,
};

export const PLAN_WORDS = wordSet('plan plans plano planos planes pacote paquete tier');

/** What plans are commonly called. Any other name is known by its capital letter. */
export const TIERS = wordSet(`
	free basic starter standard plus pro premium business enterprise ultimate lite family student
	bronze silver gold platinum diamond annual monthly
	básico essencial padrão avançado empresarial família prata ouro platina diamante anual mensal
	esencial estándar avanzado familiar bronce plata oro platino mensual`);

/** A message made of these and of courtesies asks nothing. */
export const ACKNOWLEDGEMENTS = wordSet(`
	yes yeah yep no nope sure great good nice cool perfect fine alright awesome understood got it
	you so very much a lot there all again see later for the your help
	sim não certo claro ótimo perfeito beleza legal show entendi combinado tá bom muito por até logo
	mais pela ajuda pessoal gente
	sí vale listo genial perfecto entendido dale bueno muchas mil muy bien hasta luego la ayuda`);
