way = Modalità
wayNames =
    .standard = Classica
    .party = Festa
    .together = Insieme
    .teams = A squadre
    .lightning = Lampo
    .challenge = Sfida
    .mix-and-match = Chi è chi
    .reverse = Al contrario
wayLines =
    .kind-of-standard = Sei parole, tre minuti e bocca cucita.
    .kind-of-party = Una parola al minuto, e tutti in gara per indovinarla.
    .kind-of-together = Una squadra, un punteggio. Quanto vi capite al volo?
    .if-you-were-standard = Chiedi, rispondi e indovina fino a 25 gettoni.
    .if-you-were-party = Tutti scrivono insieme. Poi si indovina e si ride.
    .if-you-were-together = Dieci personaggi segreti, un punteggio. Scopriteli insieme.
    .if-you-were-teams = Due squadre si consultano, indovinano e si rubano i punti.
    .if-you-were-lightning = Un minuto di risposte a raffica, poi un tentativo segreto.
    .if-you-were-challenge = Niente categorie: può essere chiunque.
    .if-you-were-mix-and-match = Una carta e una risposta a testa. Niente gettoni.
    .if-you-were-reverse = Tutti conoscono la carta, tranne chi fa le domande.
tableSize = { $fewest }–{ $most } giocatori
more = Altre
followsHeadCount = Finché non scegli, dipende dal numero di giocatori.

length = Durata
short = { $minutes } min
full = Intera: { $minutes } min

hat = Il cappello
hatInvites =
    { $kind ->
        [people] Metti nomi nel cappello
       *[words] Metti parole nel cappello
    }
inHat =
    { $slips ->
        [0] Per ora è vuoto
       *[other]
            { $kind ->
                [people]
                    { $slips ->
                        [one] { $slips } nome segreto nel cappello
                       *[other] { $slips } nomi segreti nel cappello
                    }
               *[words]
                    { $slips ->
                        [one] { $slips } parola segreta nel cappello
                       *[other] { $slips } parole segrete nel cappello
                    }
            }
    }
hatOff = Disattivato
hatHint =
    { $kind ->
        [people] Aggiungi qualcuno che conoscete tutti, famoso o no. Nessuno vede un nome finché non esce, né saprà chi l’ha messo.
       *[words] Aggiungi quello che vorresti veder descritto. Nessuno vede una parola finché non esce, né saprà chi l’ha messa.
    }
slip =
    { $kind ->
        [people] Un nome
       *[words] Una parola
    }
putIn = Metti dentro
takeOut = Togli: { $slip }
yourSlips = I tuoi: { $slips } su { $most }
whoseSlips = Chi scrive?
hatUse = Usa il cappello
hatUses =
    .mixed = Misto
    .alone = Da solo
    .off = No
hatUseHints =
    .mixed = Metà delle carte viene dal cappello, finché ce n’è.
    .alone = Si gioca solo con il cappello. Quando è vuoto, si rimette tutto dentro.
    .off = Il cappello resta fuori, e nessuno può aggiungere niente.
