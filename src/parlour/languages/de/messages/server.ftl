already_guessed =
    .tried = Das hat schon jemand versucht. Es hat dich nichts gekostet.
    .word = Dieses Wort ist schon erraten.
    .yours = Das hast du schon versucht. Rate noch mal.
already_laughed = Über diese Antwort hast du schon gelacht.
awaiting_host = Wer neu in diesen Raum will, braucht das Ja des Hosts.
bad_edit =
    .row = Es gibt keine Zeile { $row }.
    .column = Zeile { $row } hat keine Spalte { $column }.
    .name = Spalte { $column } ist Teil eines Namens. Ändere stattdessen den ganzen Namen.
    .unreadable = Die Änderungen sind nicht lesbar: { $error }.
bad_encoding = Der Text der Datei ist beschädigt. Speichere sie als UTF-8.
bad_file =
    .anki = Das Trennzeichen dieses Anki-Exports ({ $separator }) wird nicht unterstützt.
bad_json =
    .deep = Das JSON ist mehr als { $most } Ebenen tief verschachtelt.
    .syntax = Die Datei ist kein gültiges JSON ({ $error }).
bad_line = Zeile { $line }: { $error }
bad_name =
    .empty = Gib erst einen Namen ein.
    .long = Ein Name darf höchstens { $most } Zeichen haben.
bad_option =
    .no_file = --{ $option } braucht eine Datei aus --deck oder --questions.
    .overwrite = Das PDF würde das Deck überschreiben. Gib bei -o einen anderen Namen an.
    .other_game = { $title } hat keine { $kind ->
            [words] Wörter
            [people] Personen
            [questions] Fragen
           *[tiles] Plättchen
        }; --{ $kind } ist für { JOIN($games, separator: " oder ") }.
bad_origin =
    .own_machine = Dieser Port ist nur für Parlours Seite auf dem eigenen Computer.
    .proxy = Diese Seite stammt nicht von diesem Server. Setze hinter einem Proxy --public-url.
bad_date = „{ $date }“ ist kein Datum. Schreib Jahr, Monat und Tag, etwa 2027-01-04.
    .early = Noch ist nirgends auf der Welt der { $date }, also gibt es das Rätsel noch nicht. Prüf das Datum dieses Geräts.
bad_players =
    { $most ->
        [1] Dieses Spiel ist für eine Person, nicht für { $seats }.
       *[other] Dieses Spiel ist für { $fewest } bis { $most } Personen, nicht für { $seats }.
    }
bad_quotes = In Zeile { $line } wird ein Anführungszeichen (") nicht geschlossen.
bad_request =
    .query = Die Abfrage ist nicht lesbar: { $error }.
    .hello = Die erste Nachricht muss ein hello sein und zuerst beantwortet werden.
    .cut_short = Die Anfrage kam nicht vollständig an.
    .deep = Diese Nachricht ist zu tief verschachtelt.
    .unclear = Diese Nachricht ist unverständlich: { $error }
    .not_a_socket = Diese Adresse ist für WebSocket-Verbindungen.
bad_settings =
    .variant = { $game } hat keine Variante { $variant }. Zur Wahl stehen: { JOIN($variants, separator: ", ") }.
    .solo = { $title } spielt man allein, in einem eigenen Raum. Öffne es von der Startseite aus.
    .two_lengths = Gib die Dauer in Zügen oder in Minuten an, nicht in beidem.
    .misfit = Diese Einstellungen passen nicht zu { $game }: { $error }
bad_store = Sichere PostgreSQL mit pg_dump. Dabei laufen die Spiele auch weiter.
    .missing = Unter { $store } gibt es keinen Speicher. Gib ihn mit --store an.
    .no_database = PostgreSQL ist nicht nutzbar ({ $error }). Leg die Datenbank mit createdb an oder korrigiere --store.
    .foreign_database = PostgreSQL ist nicht nutzbar ({ $error }). Die Datenbank gehört einem anderen Programm. Wähl einen anderen --store.
    .no_privilege = PostgreSQL ist nicht nutzbar ({ $error }). Erlaube diesem Benutzer, Tabellen anzulegen und zu ändern.
    .postgres = PostgreSQL ist nicht nutzbar ({ $error }). Prüf --store und ob der Dienst läuft.
    .scheme = Ein Speicher ist eine Datei oder eine URL mit postgresql://, nicht mit { $scheme }://.
    .file = { $path } ist als Speicher nicht nutzbar ({ $error }). Wähl einen anderen --store.
    .foreign = { $path } ist die Datenbank eines anderen Programms. Wähl einen anderen --store.
    .pooled = PostgreSQL ist nicht nutzbar ({ $error }). Ist das eine Pool-Adresse, nimm die direkte.
bad_tile_labels =
    .count = Eine einfache Liste braucht alle { $tiles } Beschriftungen in der Reihenfolge der Plättchen, diese hat { $given }. Oder nimm zwei Spalten: den englischen Namen des Plättchens und die neue Beschriftung.
    .no_names = Keine Spalte enthält die englischen Namen der Plättchen, etwa „beautiful“ oder „metal“.
    .columns = Nimm zwei Spalten: den englischen Namen des Plättchens und die neue Beschriftung.
    .unknown = Es gibt kein Plättchen „{ $name }“.
    .twice = Das Plättchen „{ $name }“ hat zwei Beschriftungen.
    .none = Die Datei beschriftet kein einziges Plättchen.
    .long = Die Beschriftung für „{ $name }“ ist länger als { $most } Zeichen.
bad_slip =
    .empty = Da fehlt ein Buchstabe oder eine Zahl.
    .long = Was in den Hut kommt, darf höchstens { $most } Zeichen haben.
    .again = Das hast du schon eingeworfen.
bad_token = Das geht nur in einem Browser auf dem Computer, auf dem Parlour läuft.
    .missing = Sende das Token eines Platzes als „Authorization: Bearer TOKEN“.
    .kept = Gespeicherte Decks brauchen einen Schlüssel aus mindestens { $least } zufälligen Zeichen.
    .screen = Ein Bildschirm ohne Platz kann nur zuschauen.
    .removed = Der Host hat dich aus diesem Raum entfernt.
    .unknown = Dieses Token gehört zu keinem Platz in diesem Raum.
    .lost = Du hast diesen Platz nicht mehr.
    .link = Dieser Link wurde schon benutzt oder gehört zu einem anderen Raum.
bad_workbook =
    .damaged = Die Datei ist eine beschädigte Arbeitsmappe oder gar keine.
    .password = Die Arbeitsmappe hat ein Passwort. Speichere sie ohne.
bot_says =
    .instead = Da muss ich passen. Aber wäre ich { $subject }: { $answer }
cannot_back_up = { $target } gibt es schon. Wähl einen anderen Namen.
    .failed = { $store } lässt sich nicht nach { $target } kopieren ({ $cause }).
cannot_listen = { $host }:{ $port } lässt sich nicht öffnen ({ $error }). Prüf --host und --port.
    .in_use = Port { $port } ist belegt. Beende, was ihn nutzt, oder versuch --port { $next }.
column =
    .named = { $name }
    .numbered = Spalte { $number }
    .in_sheet = { $sheet }: { $column }
    .only = Die Liste
    .every_list = Alle Blätter oder Listen
    .every_cell = Jede Zelle
    .lines = Ganze Zeilen
    .groups = Die Listen hinter ihren Namen
    .spaces = Jedes Wort
    .quoted = „{ JOIN($cells, separator: "“, „") }“
    .with = Mit { $cells }
    .without = Ohne { $cells }
    .named_with = { $column }, mit { $cells }
    .named_without = { $column }, ohne { $cells }
confirm_first = Ein richtiger Tipp deckt die Karte auf und muss deshalb bestätigt werden.
disk_full = In { $path } lässt sich nicht schreiben ({ $error }): Der Datenträger ist voll oder defekt. Schaff Platz und starte Parlour neu. Nichts Gespeichertes ist verloren.
dropped =
    .blank = (leer)
    .duplicate = (doppelt)
    .too_long = (länger als { $most } Zeichen)
    .heading = (Titel oder Kopfzeile)
    .total = (Summe)
    .other_list = (anderes Blatt oder andere Liste)
    .other_column = (andere Spalte)
    .no_card = (Zeile ohne Karte)
    .note = (Notiz, nicht gewählt)
    .removed = (auf Wunsch)
    .hidden = (ausgeblendetes Blatt)
empty_board = keine Plättchen: Nenne welche unter "definitely", "kind_of" oder "not"
unknown_language = Es gibt keine Sprache „{ $name }“. Versuch { JOIN($known, separator: ", ") }.
unknown_pack = Es gibt kein Paket „{ $name }“. Versuch { $known }.
    .category = Kein Paket hat die Kategorie „{ $name }“.
empty_deck =
    .file = Die Datei ist leer: Sie hat keine Einträge.
    .long = Jeder Eintrag ist länger als { $most } Zeichen.
    .edited = Dann bleibt keine Karte übrig.
    .categories = Dann bleiben weniger als { $fewest } Karten. Behalte noch eine Kategorie.
    .unusable = Das Deck hat keine Karte, die zu diesem Spiel passt.
    .nobody = Dieses Deck nennt niemanden: Es hat nur Bekannten- und Andersrum-Karten.
    .print = Es gibt keine { $kind ->
            [words] Wörter
            [people] Personen
            [questions] Fragen
           *[tiles] Plättchen
        } zum Drucken.
empty_text = Schreib erst etwas.
endless_game = Das Spiel war nach einem simulierten Tag noch nicht zu Ende.
family_filter = Der Familienfilter ist an. Sag es bitte anders.
hat_full =
    .own = Du hast schon { $most } eingeworfen, mehr geht nicht. Nimm erst etwas heraus.
    .room = Der Hut ist voll: Es passen { $most } hinein.
holds_name = Diese Antwort verrät den Namen. Versuch eine andere.
host_only = Das darf nur der Host, also { $host }.
in_doubt = Der Server weiß nicht, ob das geklappt hat. Sieh nach, bevor du es wiederholst, oder sende eine ID mit.
is_a_bot = { $name } ist ein Bot.
locked = Der Host hat diesen Raum gesperrt.
    .solo = Dieses Spiel ist für eine Person. Niemand sonst kann mitspielen oder zuschauen.
name_taken =
    .waiting = Es wartet schon jemand namens { $name }. Wähl einen anderen Namen.
    .here = Hier heißt schon jemand { $name }. Wähl einen anderen Namen.
newer_store =
    .postgres = Diese Datenbank stammt von einem neueren Parlour. Aktualisiere oder wähl einen anderen --store.
    .file = { $path } stammt von einem neueren Parlour. Aktualisiere oder wähl einen anderen --store.
no_cloudflared = Zum Einladen übers Internet brauchst du Cloudflares kostenloses Programm cloudflared. Installiere es mit „{ $darwin }“ (macOS), „{ $win32 }“ (Windows) oder von { $releases } und versuch es noch mal.
no_font = Keine Schrift auf dem Computer, auf dem Parlour läuft, kann „{ $letter }“ ({ $name }) drucken. Installiere eine passende, etwa eine Noto-Schrift, und starte Parlour neu.
no_foul = Bei dieser Antwort kannst du kein Foul melden.
no_proposal = Es gibt keinen Vorschlag von { $name }, dem du zustimmen könntest.
no_results = In diesem Raum ist noch kein Spiel zu Ende gegangen.
    .other_game = Das letzte Spiel in diesem Raum war nicht { $game }.
no_secret = das Geheimnis ist leer
no_space = Dafür hat dieser Server gerade keinen Platz.
    .kept = Dieser Server hat keinen Platz, um das Deck zu speichern.
no_such_answer = Diese Antwort gibt es nicht.
no_such_bet = Es rät nur noch eine Person, also setz auf alle oder niemanden.
no_such_deck =
    .built_in = Dieser Raum nutzt die Standard-{ $kind ->
            [words] Wörter
            [people] Personen
            [questions] Fragen
           *[tiles] Plättchen
        }.
    .gone = Dieses Deck ist nicht mehr gespeichert.
    .link = Dieser Link öffnet kein Deck. Er ist unvollständig, oder das Deck wurde gelöscht.
no_such_guess = Dieser Tipp liegt nicht mehr auf dem Tisch.
no_such_player = Hier heißt niemand { $name }.
    .knocking = Es klopft niemand namens { $name } an.
    .score = { $name } hat in diesem Spiel keinen Punktestand.
no_such_room = Kein offener Raum hat diesen Code. Prüf ihn oder frag den Host nach dem Link.
    .closed = Alle sind gegangen, also ist dieser Raum geschlossen.
no_such_screen = Dieser Bildschirm ist schon weg.
no_tunnel = cloudflared konnte sich nicht verbinden ({ $cause }). Bist du online?
    .silent = ohne Angabe von Gründen
not_a_guesser = { $name } rät in diesem Zug nicht mit.
not_a_list =
    .document = Die Datei ist ein Dokument. Öffne es, kopiere die Liste und füg sie ein, oder speichere es als reinen Text.
    .drawing = Die Datei ist ein Dokument oder eine Zeichnung. Öffne sie, kopiere die Liste und füg sie ein, oder speichere sie als reinen Text.
    .anki = Die Datei ist ein Anki-Paket. Wähl in Anki Datei, Exportieren und dann die Notizen als Text (.txt).
    .numbers = Die Datei stammt aus Numbers. Wähl dort Ablage, Exportieren und dann Excel oder CSV.
    .picture = Die Datei ist ein Bild. Nimm eine Textliste, CSV, TSV, JSON, xlsx oder ods.
    .binary = Die Datei ist kein Text. Nimm eine Textliste, CSV, TSV, JSON, xlsx oder ods.
not_away = Ein Bot kann nur für jemanden einspringen, der weg ist oder nichts tut.
not_guessed = Niemand hat den Punkt für dieses Wort. Vielleicht ist er schon gestrichen.
not_now = „{ $action }“ geht gerade nicht.
    .unstoppable = Beende dieses Parlour dort, wo du es gestartet hast.
    .hat = Der Hut ist in der Lobby für alle offen, die mitspielen, außer der Host schaltet ihn aus.
    .not_started = Das Spiel hat noch nicht begonnen.
    .over = Das Spiel ist vorbei.
    .watching = Du bist im Publikum, da geht das nicht.
    .applauded = Das hast du schon getan.
    .owners_seat = Mit deinem Platz würdest du auch den Raum abgeben. Nimm stattdessen „Gerät wechseln“.
    .decks = Decks lassen sich nur zwischen zwei Spielen ändern.
not_on_board = Dieses Plättchen liegt nicht auf dem Brett.
not_on_card = Dieses Wort steht nicht auf deiner Karte.
not_stored = Der Server kann gerade nicht speichern, also wurde nichts geändert.
    .health = Der Speicher funktioniert nicht.
not_their_guess = { $name } darf gerade nicht laut raten.
nothing_to_judge = Kein Tipp von { $name } braucht diese Entscheidung.
nothing_to_overrule = { $name } hat bei der letzten Antwort nicht falsch geraten.
nothing_to_undo = Du hast bei der letzten Antwort für { $name } kein „Falsch“ vergeben.
over_share = Das bräuchte mehr { $resource ->
        [memory] Arbeitsspeicher
       *[disk] Speicherplatz
    }, als deinem Netzwerk auf diesem Server zusteht ({ $megabytes } MB). Nimm ein kleineres Deck oder weniger Decks und Räume.
    .decks = Du kannst höchstens { $most } Decks speichern. Lösch erst eins.
    .kept = Ein Netzwerk kann höchstens { $megabytes } MB an Decks speichern. Lösch erst welche.
own_guess = Über deinen eigenen Tipp kannst du nicht lachen.
owner_only = Der Raum gehört { $owner }. Niemand sonst darf das.
    .decks = Der Raum gehört { $owner }. Niemand sonst darf seine Decks nutzen.
    .password = Der Raum gehört { $owner }. Niemand sonst darf das Passwort ändern.
    .readmit = Der Raum gehört { $owner }. Niemand sonst darf Entfernte wieder reinlassen.
    .first_tv = Der Raum gehört { $owner }. Niemand sonst darf den TV trennen, der ihn geöffnet hat.
    .door = Der Raum gehört { $owner }. Niemand sonst bestimmt, wer reindarf.
    .seat = Der Raum gehört { $owner }. Niemand sonst darf diesen Platz aufgeben.
partial_name = In dieser Antwort steckt ein Teil des Namens. Das kann als Foul gelten.
password_needed = Dieser Raum hat ein Passwort.
paused = Das Spiel ist pausiert.
reconnect = Der Server startet neu oder gibt diesen Raum weiter.
room_full =
    .screens = Dieser Raum hat schon { $most } Bildschirme. Der Host kann welche trennen.
    .people = Dieser Raum ist voll: Platz ist für { $most } im Spiel und { $watching } im Publikum.
    .seats = Alle { $most } Plätze sind besetzt.
server_fault = Auf dem Server ist etwas schiefgegangen. Es wurde nichts geändert.
server_full = Dieser Server hat gerade zu viel zu tun.
    .room = Dieser Server hat gerade keinen Platz für einen weiteren Raum.
store_in_use = Ein anderes Parlour nutzt { $path }. Beende es oder wähl einen anderen --store.
tiles_only = Auf eine Frage darfst du nur mit Plättchen antworten.
too_fast =
    .open_sockets = Zu viele gleichzeitige Verbindungen von dieser Adresse.
    .open_jobs = Zu viele gleichzeitige Uploads oder Ausdrucke von dieser Adresse.
    .messages = Zu viele Nachrichten. Warte kurz und versuch es noch mal.
    .requests = Zu viele Anfragen. Warte kurz und versuch es noch mal.
    .new_rooms = Zu viele neue Räume. Warte kurz und versuch es noch mal.
    .arrivals = Zu viele neue Plätze, Bildschirme oder Links. Warte kurz und versuch es noch mal.
    .misses = Zu viele falsche Codes oder Passwörter. Warte kurz und versuch es noch mal.
    .passwords = Zu viele Passwörter. Warte kurz und versuch es noch mal.
    .qr_codes = Zu viele QR-Codes. Warte kurz und versuch es noch mal.
    .jobs = Zu viele Uploads oder Ausdrucke. Warte kurz und versuch es noch mal.
    .large_decks = Zu viele große Decks. Warte kurz und versuch es noch mal.
    .large_views = Zu viele große Ansichten. Warte kurz und versuch es noch mal.
    .tile_searches = Zu viele Plättchensuchen. Warte kurz und versuch es noch mal.
    .large_changes = Zu viele große Änderungen. Warte kurz und versuch es noch mal.
    .network_changes = Zu viele große Änderungen aus einem Netzwerk. Warte kurz und versuch es noch mal.
    .knocks = Es warten schon zu viele auf den Host. Versuch es gleich noch mal.
too_few_players =
    { COUNT($away) ->
        [0] Dieses Spiel braucht mindestens { $fewest } Personen. Anwesend: { $here }.
       *[other] Dieses Spiel braucht mindestens { $fewest } Personen. Anwesend: { $here }. Weg und nicht mitgezählt: { JOIN($away, separator: ", ") }.
    }
too_few_slips = Für „Nur Hut“ fehlen noch Zettel: { $lack }. Wirf welche ein oder spiel gemischt.
too_large =
    .file = Die Datei ist zu groß: Erlaubt sind { $megabytes } MB.
    .lines = Die Datei ist zu groß: Sie hat mehr als { $most } Zeilen.
    .entries = Die Datei ist zu groß: Sie hat mehr als { $most } Einträge.
    .cells = Die Datei ist zu groß: Sie umfasst mehr als { $most } Zellen.
    .columns = Die Datei ist zu groß: Sie hat mehr als { $most } Spalten.
    .slow_workbook = Die Datei ist zu groß: Die Arbeitsmappe braucht zum Öffnen mehr als { $seconds } Sekunden.
    .workbook = Die Datei ist zu groß: Die Arbeitsmappe umfasst weit mehr als { $most } Zellen.
    .unpacked = Die Datei ist zu groß: Entpackt hat die Arbeitsmappe mehr als { $megabytes } MB.
    .request = Das ist mehr als die erlaubten { $most } Bytes.
    .message = Eine Nachricht darf höchstens { $most } Bytes haben.
    .job = Das braucht mehr als { $seconds } Sekunden oder { $megabytes } MB Arbeitsspeicher und wurde abgebrochen. Versuch ein kleineres Deck.
    .game = Dieses Spiel ist auf über { $megabytes } MB angewachsen. Der Host kann es beenden und ein neues starten.
    .print = Ein gedrucktes Deck fasst bis zu { $most } { $kind ->
            [words] Wörter
            [people] Personen
            [questions] Fragen
           *[tiles] Plättchen
        }, dieses hat { $count }.
too_late = Zu spät: Das Spiel ist schon weiter.
    .decks = Die Decks wurden gerade geändert. Versuch es noch mal.
    .answer = Zu spät: Dieser Tipp galt einer früheren Antwort.
    .word = Zu spät: Dieses Wort wird nicht mehr erklärt.
too_long = ein Geheimnis oder Tipp hat höchstens { $most } Zeichen
too_many_connections = Dieser Platz oder Raum hat schon zu viele Verbindungen.
too_many_corrections = Pro Zug lassen sich die Punkte höchstens { $most }-mal korrigieren.
too_many_players = Dieses Spiel ist für höchstens { $most } Personen, und ihr seid { $here }.
tunnel_lost = cloudflared wurde beendet ({ $cause }), deshalb geht der Link nicht mehr.
turned_away = Der Host hat Nein gesagt.
unclear_column = { $problem } Zur Wahl stehen: { JOIN($choices, separator: "; ") }.
    .which = Es ist unklar, welche Spalte oder Liste die { $kind ->
            [words] Wörter
            [people] Personen
            [questions] Fragen
           *[tiles] Plättchen
        } enthält.
    .unknown = Es gibt keine Spalte oder Liste „{ $column }“.
    .header = Es ist unklar, ob { $cells } eine Überschrift ist oder zu den { $kind ->
            [words] Wörtern
            [people] Personen
            [questions] Fragen
           *[tiles] Plättchen
        } gehört.
uneven_row = Die Zeile „{ $row }“ hat mehr Zellen als die Kopfzeile. Setz Fragen mit Komma in gerade doppelte Anführungszeichen.
unknown_category = die Bots kennen keine Kategorie { $category }; nimm null oder eine von { JOIN($categories, separator: ", ") }
unknown_game = Es gibt kein Spiel „{ $name }“. Versuch { JOIN($games, separator: " oder ") }.
    .command = Die Bots von { $title } haben keinen Befehl { $name }.
    .print = Dieses Spiel gibt es nicht zum Ausdrucken.
unknown_paper = Wähl ein Papierformat: { JOIN($papers, separator: " oder ") }.
unknown_personality = die Bots kennen { $name } nicht; `parlour deck show people` zeigt, wen sie kennen
    .in_language = die Bots kennen { $name } nicht auf „{ $language }“; `parlour deck show people --lang { $language } --json` zeigt, wen sie kennen
unknown_tile = Es gibt kein Plättchen „{ $name }“.
    .bots = { $tile } ist kein Plättchen; `parlour deck show tiles` zeigt alle
unknown_word = die Bots kennen { $word } nicht; `parlour deck show words` zeigt, was sie kennen
unprintable = Das Deck lässt sich nicht drucken: { $error }
unreadable_room = Dieser Raum ist beschädigt und lässt sich nicht öffnen. Er bleibt gespeichert.
wrong_password = Das ist nicht das Passwort des Raums.

bot_asks =
    .kind = Was für ein Ding ist es?
    .size = Wie groß ist es?
    .color = Welche Farbe hat es?
asks_about =
    .color = Farbe, farbig, bunt
    .size = wie groß, wie klein, Größe, größer als, kleiner als, passt in, passt es in
    .shape = Form, geformt
    .material = Material, woraus, aus was, besteht
    .weight = Gewicht, wie schwer, wiegt, schwerer als, leichter als
    .speed = Geschwindigkeit, wie schnell, schneller als
    .temperature = Temperatur, wie warm, wie heiß, wie kalt
    .texture = Oberfläche, fühlt, anfühlen, Konsistenz
    .country = welches Land, welchem Land, Kontinent, Nationalität, woher, Herkunft
    .place = wo, wohnt, Lebensraum
    .gender = Geschlecht
    .age = wie alt, welches Alter, älter als, jünger als
    .pattern = Muster, gemustert
    .taste = Geschmack, schmeckt
    .kind = was für ein Ding, welche Art, Sorte, Kategorie, was ist es, was ist das

bot_whispers =
    .sure = Ich glaube, es ist { $name }.
    .maybe = Vielleicht { $name }? Sicher bin ich nicht.
    .either = Vielleicht { $name } oder { $other }? Sicher bin ich nicht.
    .pass = Noch keine Ahnung. Passen kostet nichts.
    .idea = { $player }, wie wäre es mit „{ $answer }“?
    .no_idea = { $player }, da bin ich überfragt. Du schaffst das!
question_fillers = stell dir vor, angenommen, wenn, du, Sie, ich, wärst, wärest, wäre, wären, bist, sind, könntest, müsstest, würdest, sein, gern, was für, welcher, welche, welches, dann, ein, eine, einer, eins, eines, der, die, das, irgendein, berühmter, berühmte, berühmtes, Art, Sorte, Rasse, Marke, von, und warum
