already_guessed =
    .tried = Qualcuno ci ha già provato. Non ti è costato nulla.
    .word = Questa parola è già stata indovinata.
    .yours = Ci hai già provato. Tenta qualcos’altro.
already_laughed = Hai già dato una risata a questa risposta.
awaiting_host = Per entrare in questa stanza serve il sì dell’host.
bad_edit =
    .row = La riga { $row } non esiste.
    .column = La riga { $row } non ha la colonna { $column }.
    .name = La colonna { $column } è parte di un nome. Correggi il nome completo.
    .unreadable = Impossibile leggere le modifiche: { $error }.
bad_encoding = Il testo del file è danneggiato. Salvalo come UTF-8.
bad_file =
    .anki = Il separatore di questa esportazione di Anki ({ $separator }) non è supportato.
bad_json =
    .deep = Il JSON ha più di { $most } livelli di annidamento.
    .syntax = Il file non è un JSON valido ({ $error }).
bad_line = riga { $line }: { $error }
bad_name =
    .empty = Prima scrivi un nome.
    .long = Un nome può avere al massimo { $most } caratteri.
bad_option =
    .no_file = --{ $option } richiede un file da --deck o --questions.
    .overwrite = Il PDF sovrascriverebbe il mazzo. Indica un altro nome con -o.
    .other_game =
        { $title } non ha { $kind ->
            [words] parole
            [people] personaggi
            [questions] domande
           *[tiles] tessere
        }; --{ $kind } è per { JOIN($games, separator: " o ") }.
bad_origin =
    .own_machine = Questa porta è solo per la pagina di Parlour sul suo stesso computer.
    .proxy = Questa pagina non viene da questo server. Dietro un proxy, imposta --public-url.
bad_date = «{ $date }» non è una data. Scrivi anno, mese e giorno, come 2027-01-04.
    .early = La data { $date } non è ancora arrivata in nessun posto al mondo, quindi quella sfida non è uscita. Controlla la data del dispositivo.
bad_players =
    { $most ->
        [1] Questo gioco è per un giocatore, non per { $seats }.
       *[other] Questo gioco va da { $fewest } a { $most } giocatori, non { $seats }.
    }
bad_quotes = La riga { $line } apre delle virgolette (") e non le chiude.
bad_request =
    .query = Impossibile leggere la query: { $error }.
    .hello = Il primo messaggio deve essere un hello, e bisogna attenderne la risposta.
    .cut_short = La richiesta non è arrivata intera.
    .deep = Il messaggio ha troppi livelli di annidamento.
    .unclear = Messaggio non compreso: { $error }
    .not_a_socket = Questo indirizzo è per le connessioni WebSocket.
bad_settings =
    .variant = { $game } non ha la variante { $variant }. Scegli tra: { JOIN($variants, separator: ", ") }.
    .solo = { $title } si gioca da soli, in una stanza a parte. Aprilo dalla pagina iniziale.
    .two_lengths = Indica la durata in turni o in minuti, non in entrambi.
    .misfit = Queste impostazioni non vanno bene per { $game }: { $error }
bad_store = Fai il backup di PostgreSQL con pg_dump, che non interrompe le partite.
    .missing = Non c’è nessun archivio in { $store }. Indicalo con --store.
    .no_database = Impossibile usare PostgreSQL ({ $error }). Crea il database con createdb o correggi --store.
    .foreign_database = Impossibile usare PostgreSQL ({ $error }). È di un altro programma. Scegli un altro --store.
    .no_privilege = Impossibile usare PostgreSQL ({ $error }). Permetti a questo utente di creare e modificare tabelle.
    .postgres = Impossibile usare PostgreSQL ({ $error }). Controlla --store e che sia in esecuzione.
    .scheme = Un archivio è un file o un URL postgresql://, non { $scheme }://.
    .file = Impossibile usare { $path } come archivio ({ $error }). Scegli un altro --store.
    .foreign = { $path } è il database di un altro programma. Scegli un altro --store.
    .pooled = Impossibile usare PostgreSQL ({ $error }). Se è l’indirizzo di un pool, usa quello diretto.
bad_tile_labels =
    .count = Un elenco semplice richiede tutte le { $tiles } etichette nell’ordine delle tessere, e questo ne ha { $given }. Oppure usa due colonne: il nome inglese della tessera e la nuova etichetta.
    .no_names = Nessuna colonna contiene i nomi inglesi delle tessere, come «beautiful» o «metal».
    .columns = Usa due colonne: il nome inglese della tessera e la nuova etichetta.
    .unknown = La tessera «{ $name }» non esiste.
    .twice = La tessera «{ $name }» ha due etichette.
    .none = Il file non dà un’etichetta a nessuna tessera.
    .long = L’etichetta di «{ $name }» supera i { $most } caratteri.
bad_slip =
    .empty = Serve almeno una lettera o un numero.
    .long = Un biglietto del cappello può avere al massimo { $most } caratteri.
    .again = L’hai già messo nel cappello.
bad_token = Può farlo solo un browser sul computer di Parlour.
    .missing = Invia il token di un posto come «Authorization: Bearer TOKEN».
    .kept = I mazzi salvati richiedono una chiave: almeno { $least } caratteri casuali.
    .screen = Uno schermo senza posto può solo guardare.
    .removed = L’host ti ha tolto da questa stanza.
    .unknown = Questo token non apre nessun posto in questa stanza.
    .lost = Questo posto non è più tuo.
    .link = Questo link è già stato usato, o è di un’altra stanza.
bad_workbook =
    .damaged = Il file è un foglio di calcolo danneggiato, o non lo è affatto.
    .password = Il foglio di calcolo ha una password. Salvalo senza.
bot_says =
    .instead = Qui mi cogli in castagna. Ma se fossi { $subject }: { $answer }
cannot_back_up = { $target } esiste già. Scegli un altro nome.
    .failed = Impossibile copiare { $store } in { $target } ({ $cause }).
cannot_listen = Impossibile mettersi in ascolto su { $host }:{ $port } ({ $error }). Controlla --host e --port.
    .in_use = La porta { $port } è occupata. Ferma ciò che la usa, o prova --port { $next }.
column =
    .named = { $name }
    .numbered = Colonna { $number }
    .in_sheet = { $sheet }: { $column }
    .only = L’elenco
    .every_list = Tutti i fogli o elenchi
    .every_cell = Tutte le celle
    .lines = Righe intere
    .groups = Gli elenchi dopo i loro nomi
    .spaces = Ogni parola
    .quoted = «{ JOIN($cells, separator: "», «") }»
    .with = Con { $cells }
    .without = Senza { $cells }
    .named_with = { $column }, con { $cells }
    .named_without = { $column }, senza { $cells }
confirm_first = Un tentativo giusto scopre la carta, quindi va confermato.
disk_full = Impossibile scrivere in { $path } ({ $error }): il disco è pieno o guasto. Libera spazio e riavvia Parlour. Niente di ciò che era salvato è andato perso.
dropped =
    .blank = perché vuote
    .duplicate = perché ripetute
    .too_long = perché oltre i { $most } caratteri
    .heading = come titolo o intestazione
    .total = come totale
    .other_list = in un altro foglio o elenco
    .other_column = in un’altra colonna
    .no_card = in una riga senza carta
    .note = come nota non scelta
    .removed = per scelta
    .hidden = in un foglio nascosto
empty_board = nessuna tessera: indicane qualcuna in "definitely", "kind_of" o "not"
unknown_language = La lingua «{ $name }» non c’è. Prova { JOIN($known, separator: ", ") }.
unknown_pack = Il pacchetto «{ $name }» non esiste. Prova { $known }.
    .category = Nessun pacchetto ha la categoria «{ $name }».
empty_deck =
    .file = Il file è vuoto: non contiene voci.
    .long = Tutte le voci superano i { $most } caratteri.
    .edited = Così non resta nessuna carta.
    .categories = Così restano meno di { $fewest } carte. Tieni un’altra categoria.
    .unusable = Il mazzo non ha carte adatte a questo gioco.
    .nobody = Questo mazzo non nomina nessuno: ha solo carte Faccia nota e Al contrario.
    .print =
        Non ci sono { $kind ->
            [words] parole
            [people] personaggi
            [questions] domande
           *[tiles] tessere
        } da stampare.
empty_text = Prima scrivi qualcosa.
endless_game = Dopo un giorno simulato la partita non era ancora finita.
family_filter = Il filtro famiglia è attivo. Dillo in un altro modo.
hat_full =
    .own = Hai messo { $most } biglietti, cioè il massimo. Prima togline uno.
    .room = Il cappello è pieno: contiene { $most } biglietti.
holds_name = Questa risposta svela il nome. Provane un’altra.
host_only = Può farlo solo l’host, { $host }.
in_doubt = Il server non sa se l’operazione è riuscita. Controlla prima di riprovare, oppure invia un id.
is_a_bot = { $name } è un bot.
locked = L’host ha chiuso a chiave questa stanza.
    .solo = Questo gioco è per una persona sola. Nessun altro può entrare o guardare.
name_taken =
    .waiting = C’è già qualcuno di nome { $name } in attesa. Scegli un altro nome.
    .here = Qui c’è già qualcuno di nome { $name }. Scegli un altro nome.
newer_store =
    .postgres = Questo database è stato scritto da un Parlour più recente. Aggiorna, o scegli un altro --store.
    .file = { $path } è stato scritto da un Parlour più recente. Aggiorna, o scegli un altro --store.
no_cloudflared = Per invitare amici lontani serve cloudflared, il programma gratuito di Cloudflare. Installalo con «{ $darwin }» (macOS), «{ $win32 }» (Windows) o da { $releases }, e riprova.
no_font = Nessun font sul computer di Parlour può stampare «{ $letter }» ({ $name }). Installane uno per quella scrittura, per esempio un Noto, e riavvia Parlour.
no_foul = Non puoi chiamare fallo su questa risposta.
no_proposal = Non c’è nessuna proposta di { $name } da appoggiare.
no_results = In questa stanza non è ancora finita nessuna partita.
    .other_game = L’ultima partita in questa stanza non era a { $game }.
no_secret = il segreto è vuoto
no_space = Al momento il server non ha spazio per questo.
    .kept = Il server non ha spazio per salvare questo mazzo.
no_such_answer = Questa risposta non esiste.
no_such_bet = Deve ancora indovinare una sola persona: punta su tutti o nessuno.
no_such_deck =
    .built_in =
        Questa stanza usa { $kind ->
            [words] le parole
            [people] i personaggi
            [questions] le domande
           *[tiles] le tessere
        } di serie.
    .gone = Questo mazzo non è più salvato.
    .link = Questo link non apre nessun mazzo. È incompleto, o il mazzo è stato eliminato.
no_such_guess = Questo tentativo non è più sul tavolo.
no_such_player = Qui nessuno si chiama { $name }.
    .knocking = Nessuno di nome { $name } chiede di entrare.
    .score = { $name } non ha un punteggio in questa partita.
no_such_room = Nessuna stanza aperta ha questo codice. Controllalo, o chiedi il link all’host.
    .closed = Sono usciti tutti, quindi la stanza ha chiuso.
no_such_screen = Questo schermo è già scollegato.
no_tunnel = cloudflared non è riuscito a collegarsi ({ $cause }). Sei online?
    .silent = non ha detto perché
not_a_guesser = In questo turno { $name } non deve indovinare.
not_a_list =
    .document = Il file è un documento. Aprilo, copia l’elenco e incollalo, oppure salvalo come testo semplice.
    .drawing = Il file è un documento o un disegno. Aprilo, copia l’elenco e incollalo, oppure salvalo come testo semplice.
    .anki = Il file è un pacchetto di Anki. In Anki scegli File, Esporta, «Note in testo semplice».
    .numbers = Il file è di Numbers. Scegli File, Esporta come, poi Excel o CSV.
    .picture = Il file è un’immagine. Usa un elenco di testo, CSV, TSV, JSON, xlsx o ods.
    .binary = Il file non è un testo. Usa un elenco di testo, CSV, TSV, JSON, xlsx o ods.
not_away = Un bot può sostituire solo chi è assente o non sta giocando.
not_guessed = Nessuno ha il punto per questa parola: forse è già stato annullato.
not_now = Ora non puoi fare «{ $action }».
    .unstoppable = Chiudi questo Parlour da dove l’hai avviato.
    .hat = Il cappello è aperto in sala d’attesa, per chi giocherà, se l’host non lo disattiva.
    .not_started = La partita non è ancora iniziata.
    .over = La partita è finita.
    .watching = Sei nel pubblico, e il pubblico non può farlo.
    .applauded = L’hai già fatto.
    .owners_seat = Chi prendesse il tuo posto avrebbe anche la stanza. Usa invece Sposta il mio posto.
    .decks = I mazzi si cambiano solo tra una partita e l’altra.
not_on_board = Questa tessera non è sul tabellone.
not_on_card = Questa parola non è sulla tua carta.
not_stored = Al momento il server non riesce a salvare, quindi non è cambiato nulla.
    .health = L’archivio non funziona.
not_their_guess = Ora non tocca a { $name } tentare a voce.
nothing_to_judge = Nessun tentativo di { $name } aspetta questo verdetto.
nothing_to_overrule = { $name } non ha tentativi sbagliati all’ultima risposta.
nothing_to_undo = Non hai segnato errori a { $name } all’ultima risposta.
over_share =
    Così supereresti la quota di { $resource ->
        [memory] memoria
       *[disk] disco
    } che il server riserva alla tua rete ({ $megabytes } MB). Usa un mazzo più piccolo, o meno mazzi e stanze.
    .decks = Puoi salvare al massimo { $most } mazzi. Prima eliminane uno.
    .kept = Una rete può salvare al massimo { $megabytes } MB di mazzi. Prima eliminane qualcuno.
own_guess = Non puoi ridere di un tuo tentativo.
owner_only = La stanza è di { $owner }: nessun altro può farlo.
    .decks = La stanza è di { $owner }: nessun altro può usarne i mazzi.
    .password = La stanza è di { $owner }: nessun altro può cambiarne la password.
    .readmit = La stanza è di { $owner }: nessun altro può far rientrare chi è stato rimosso.
    .first_tv = La stanza è di { $owner }: nessun altro può scollegare la TV che l’ha aperta.
    .door = La stanza è di { $owner }: nessun altro può decidere chi entra.
    .seat = La stanza è di { $owner }: nessun altro può cedere quel posto.
partial_name = Questa risposta contiene parte del nome. Il tavolo può chiamare fallo.
password_needed = Questa stanza ha una password.
paused = La partita è in pausa.
reconnect = Il server si sta riavviando o sta trasferendo questa stanza.
room_full =
    .screens = Questa stanza ha già { $most } schermi. L’host può scollegarne qualcuno.
    .people = La stanza è piena: ha posto per { $most } giocatori e { $watching } nel pubblico.
    .seats = Tutti i { $most } posti sono occupati.
server_fault = Qualcosa è andato storto sul server, e non è cambiato nulla.
server_full = Al momento il server è sovraccarico.
    .room = Al momento il server non ha spazio per un’altra stanza.
store_in_use = Un altro Parlour sta usando { $path }. Chiudilo, o scegli un altro --store.
tiles_only = A una domanda si risponde solo con le tessere.
too_fast =
    .open_sockets = Troppe connessioni insieme da questo indirizzo.
    .open_jobs = Troppi caricamenti o stampe insieme da questo indirizzo.
    .messages = Troppi messaggi. Aspetta un attimo e riprova.
    .requests = Troppe richieste. Aspetta un attimo e riprova.
    .new_rooms = Troppe stanze nuove. Aspetta un attimo e riprova.
    .arrivals = Troppi nuovi posti, schermi o link. Aspetta un attimo e riprova.
    .misses = Troppi codici o password sbagliati. Aspetta un attimo e riprova.
    .passwords = Troppe password. Aspetta un attimo e riprova.
    .qr_codes = Troppi codici QR. Aspetta un attimo e riprova.
    .jobs = Troppi caricamenti o stampe. Aspetta un attimo e riprova.
    .large_decks = Troppi mazzi grandi. Aspetta un attimo e riprova.
    .large_views = Troppe schermate pesanti. Aspetta un attimo e riprova.
    .tile_searches = Troppe ricerche di tessere. Aspetta un attimo e riprova.
    .large_changes = Troppe modifiche pesanti. Aspetta un attimo e riprova.
    .network_changes = Troppe modifiche pesanti da una sola rete. Aspetta un attimo e riprova.
    .knocks = C’è già troppa gente che aspetta l’host. Riprova tra poco.
too_few_players =
    { COUNT($away) ->
        [0] Servono almeno { $fewest } giocatori, e siete in { $here }.
       *[other] Servono almeno { $fewest } giocatori, e siete in { $here }. Assenti, quindi fuori dal conto: { JOIN($away, separator: ", ") }.
    }
too_few_slips = Per usare solo il cappello servono altri biglietti: ancora { $lack }. Aggiungili, o mescolalo al mazzo.
too_large =
    .file = Il file è troppo grande: il limite è { $megabytes } MB.
    .lines = Il file è troppo grande: ha più di { $most } righe.
    .entries = Il file è troppo grande: ha più di { $most } voci.
    .cells = Il file è troppo grande: occupa più di { $most } celle.
    .columns = Il file è troppo grande: ha più di { $most } colonne.
    .slow_workbook = Il file è troppo grande: il foglio di calcolo impiega più di { $seconds } secondi ad aprirsi.
    .workbook = Il file è troppo grande: il foglio di calcolo occupa ben più di { $most } celle.
    .unpacked = Il file è troppo grande: decompresso, il foglio di calcolo supera { $megabytes } MB.
    .request = Supera il limite di { $most } byte.
    .message = Un messaggio può avere al massimo { $most } byte.
    .job = Servivano più di { $seconds } secondi o { $megabytes } MB di memoria, quindi l’operazione è stata interrotta. Prova un mazzo più piccolo.
    .game = Questa partita ha superato { $megabytes } MB. L’host può terminarla e iniziarne un’altra.
    .print =
        Un mazzo stampato contiene fino a { $most } { $kind ->
            [words] parole
            [people] personaggi
            [questions] domande
           *[tiles] tessere
        }, e questo ne ha { $count }.
too_late = Troppo tardi: la partita è andata avanti.
    .decks = I mazzi sono appena cambiati. Riprova.
    .answer = Troppo tardi: quel tentativo era per una risposta precedente.
    .word = Troppo tardi: ora si descrive un’altra parola.
too_long = un segreto o un tentativo ha al massimo { $most } caratteri
too_many_connections = Questo posto o questa stanza ha già troppe connessioni.
too_many_corrections = In un turno si possono fare al massimo { $most } correzioni ai punteggi.
too_many_players = Si gioca al massimo in { $most }, e siete in { $here }.
tunnel_lost = cloudflared si è fermato ({ $cause }), quindi il suo link non funziona più.
turned_away = L’host ha detto di no.
unclear_column = { $problem } Scegli tra: { JOIN($choices, separator: "; ") }.
    .which =
        Non è chiaro quale colonna o elenco contenga { $kind ->
            [words] le parole
            [people] i personaggi
            [questions] le domande
           *[tiles] le tessere
        }.
    .unknown = Non c’è nessuna colonna o elenco «{ $column }».
    .header =
        Non è chiaro se { $cells } sia un’intestazione o { $kind ->
            [words] una delle parole
            [people] uno dei personaggi
            [questions] una delle domande
           *[tiles] una delle tessere
        }.
uneven_row = La riga «{ $row }» ha più celle dell’intestazione. Se una domanda contiene una virgola, mettila tra virgolette doppie.
unknown_category = i bot non conoscono la categoria { $category }; usa null o una tra { JOIN($categories, separator: ", ") }
unknown_game = Il gioco «{ $name }» non esiste. Prova { JOIN($games, separator: " o ") }.
    .command = I bot di { $title } non hanno il comando { $name }.
    .print = Questo gioco non ha una versione da stampare.
unknown_paper = Scegli un formato di carta: { JOIN($papers, separator: " o ") }.
unknown_personality = i bot non conoscono { $name }; `parlour deck show people` elenca chi conoscono
    .in_language = i bot non conoscono { $name } in «{ $language }»; `parlour deck show people --lang { $language } --json` indica chi conoscono
unknown_tile = Non c’è nessuna tessera «{ $name }».
    .bots = { $tile } non è una tessera; `parlour deck show tiles` le elenca
unknown_word = i bot non conoscono { $word }; `parlour deck show words` elenca ciò che conoscono
unprintable = Impossibile stampare il mazzo: { $error }
unreadable_room = Questa stanza è danneggiata e non si può aprire. Resta salvata.
wrong_password = Questa non è la password della stanza.

bot_asks =
    .kind = Che tipo di cosa è?
    .size = Quanto è grande?
    .color = Di che colore è?
asks_about =
    .color = colore, colori
    .size = quanto è grande, quant'è grande, grande quanto, dimensione, dimensioni, grandezza, misura, più grande di, più piccolo di, più piccola di, sta in
    .shape = forma
    .material = materiale, fatto di, fatta di, di cosa è fatto, di cosa è fatta, di che cosa è fatto
    .weight = peso, pesa, più pesante di
    .speed = velocità, più veloce di
    .temperature = temperatura
    .texture = consistenza, tatto
    .country = paese, nazione, continente, nazionalità, da dove, di dove
    .place = dove, vive, abita
    .gender = sesso, maschio o femmina
    .age = età, quanti anni, più vecchio di, più vecchia di
    .pattern = fantasia, motivo, disegno
    .taste = sapore, gusto, sa di
    .kind = tipo, genere, categoria, cos'è, che cosa è

bot_whispers =
    .sure = Secondo me è { $name }.
    .maybe = Forse { $name }? Non ci giurerei.
    .either = Forse { $name } o { $other }? Non ci giurerei.
    .pass = Ancora nessuna idea. Passare è gratis.
    .idea = { $player }, che ne dici di «{ $answer }»?
    .no_idea = { $player }, qui non ci arrivo. Pensaci tu!
question_fillers = immagina, supponi, se, tu, io, fossi, foste, sei, sono, potessi, dovessi, essere, saresti, sareste, sarei, che, cosa, quale, quali, qual, chi, come, allora, un, uno, una, il, lo, la, l, i, gli, le, qualche, famoso, famosa, tipo, genere, razza, marca, di, e perché
