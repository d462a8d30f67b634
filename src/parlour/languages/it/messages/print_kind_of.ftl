title = Kind Of
motto = Descrivi una parola senza aprire bocca.
players = Da 3 giocatori in su
turnLength = 3 minuti a turno
rounds = 3 giri
cardCount =
    { $cards ->
        [one] *{ NUMBER($cards, useGrouping: 0) }* carta di parole a due facce
       *[other] *{ NUMBER($cards, useGrouping: 0) }* carte di parole a due facce
    }
tileCount =
    { $tiles ->
        [one] *{ NUMBER($tiles, useGrouping: 0) }* tessera
       *[other] *{ NUMBER($tiles, useGrouping: 0) }* tessere
    }
aBoard = un tabellone in tre parti
aScoreSheet = un segnapunti e le regole
bring = Procurati un timer e una matita.
example =
    .round = rotondo
    .hot = caldo
    .flat = piatto
    .european = europeo
    .sweet = dolce
    .alive = vivo
    .guess = «È… la pizza?»
definitely = Di sicuro
definitelyHint = È vero, senza alcun dubbio.
kindOf = Più o meno
kindOfHint = In parte, a volte, in un certo senso.
not = Per niente
notHint = Da escludere.
rules =
    = Come si gioca

    Chi dà gli indizi conosce una parola. Può solo mettere tessere sul tabellone, mentre gli altri
    gridano i loro tentativi. Si fanno punti sia dando indizi sia indovinando.

    == Preparazione
    Affiancate le tre parti del tabellone e disponete le tessere divise per colore. Mescolate le
    carte e tenetele coperte. In numero pari, formate coppie fisse per tutta la partita; in numero
    dispari, ognuno dà gli indizi per conto suo.

    == Il turno
    + Voi che date gli indizi, guardate le tessere quanto volete. Poi leggete un lato di una carta,
      coprendo l’altro, e fate partire un timer di *tre minuti*.
    + Scegliete una parola. Mettete le tessere sotto *Di sicuro*, *Più o meno* o *Per niente*. In coppia
      giocate insieme, e potete spostare o ritirare una tessera quando volete.
    + Gli altri tentano ad alta voce, quante volte vogliono. Sbagliare non costa nulla. Vale solo la
      parola che state descrivendo, e la prende chi la dice per primo.
    + Quando è indovinata, svuotate il tabellone e sceglietene un’altra. Non ne uscite? Svuotate il
      tabellone per far capire che la saltate. Potete tornarci dopo.
    + Il turno finisce con la sesta parola, allo scadere del tempo o se vi arrendete. Mostrate la carta.

    == Bocca cucita
    Chi dà gli indizi non parla, non fa versi e non mima. Può fare sì o no con la testa, o cenno di continuare.
    Gli altri possono fare domande, ma rispondono solo le tessere. Quanto costa uno sgarro lo decide il tavolo.

    == Punti
eachGiver = Chi dà gli indizi
theGuesser = Chi indovina
oneGuessed = Una parola indovinata
allGuessed = Tutte e sei indovinate
oneMore = 1 in più
winning =
    Un giro è un turno per ogni coppia o singolo. Giocate tre giri nello stesso ordine. Vince chi ha
    più punti; in caso di parità si vince insieme.

    == Le tessere
otherWays =
    = Altri due modi di giocare

    == Festa, da 3 a 40
    Servono carta e matita per tutti. Fino a dodici giocatori si danno gli indizi da soli; oltre, in due
    o in tre. A tutti tocca lo stesso numero di volte.
    + Chi dà gli indizi sceglie una delle prime tre parole di una carta, e ha *un minuto*.
    + Gli altri scrivono un tentativo e lo mostrano solo a chi dà gli indizi, quante volte vogliono.
      La risposta è un sì o un no con la testa.
    + Dopo il primo tentativo giusto, gli altri hanno *ancora 15 secondi*. Poi si dice la parola.
    Chi indovina per primo prende 2 punti, i successivi 1. Chi dà gli indizi prende 2 se qualcuno ha
    indovinato, e 1 in più se ci è riuscita almeno la metà. Per giocare a due squadre, sommate i loro punti.

    == Insieme, da 2 in su
    Giocate i soliti turni di tre minuti, dando gli indizi uno alla volta, con un punteggio unico: 1 per
    ogni parola e 1 in più per la carta intera. In due si fanno due turni a testa, altrimenti uno.
    Una media di 2 punti a carta vale due stelle, 3½ tre, 5 quattro e 6¼ tutte e cinque.
scoreSheet = Segnapunti
scoreHint = Un punto per ogni parola indovinata o fatta indovinare, e uno in più se le fai indovinare tutte e sei.
player = Nome
round = Giro { $number }
total = Totale
board =
    .front = Tabellone · parte { $number } di 3
    .back = Tabellone · parte { $number } di 3 · retro
face =
    .front = { $number } A
    .back = { $number } B
tiles = Tessere
cards = Carte di parole
