already_guessed =
    .tried = Alguien ya probó con eso. No te cuesta nada.
    .word = Esa palabra ya se acertó.
    .yours = Ya probaste con eso. Intenta otra cosa.
already_laughed = Ya te reíste de esa respuesta.
awaiting_host = Para entrar por primera vez en esta sala hace falta el permiso de quien la dirige.
bad_edit =
    .row = No existe la fila { $row }.
    .column = La fila { $row } no tiene columna { $column }.
    .name = La columna { $column } es parte de un nombre. Corrige el nombre completo.
    .unreadable = No se pueden leer los cambios: { $error }.
bad_encoding = El texto del archivo está dañado. Guárdalo como UTF-8.
bad_file =
    .anki = No se admite el separador ({ $separator }) de esta exportación de Anki.
bad_json =
    .deep = El JSON tiene más de { $most } niveles de anidación.
    .syntax = El archivo no es un JSON válido ({ $error }).
bad_line = línea { $line }: { $error }
bad_name =
    .empty = Primero escribe un nombre.
    .long = Un nombre puede tener { $most } caracteres como máximo.
bad_option =
    .no_file = --{ $option } necesita un archivo de --deck o --questions.
    .overwrite = El PDF sobrescribiría el mazo. Dale otro nombre a -o.
    .other_game =
        { $title } no tiene { $kind ->
            [words] palabras
            [people] personas
            [questions] preguntas
           *[tiles] fichas
        }; --{ $kind } es para { JOIN($games, separator: " o ") }.
bad_origin =
    .own_machine = Este puerto es solo para la página de Parlour en su propia máquina.
    .proxy = Esta página no viene de este servidor. Detrás de un proxy, usa --public-url.
bad_date = «{ $date }» no es una fecha. Escribe año, mes y día, como 2027-01-04.
    .early = Todavía no es { $date } en ningún lugar del mundo, así que ese reto no ha salido. Revisa la fecha de este dispositivo.
bad_players =
    { $most ->
        [1] Este juego es para una persona, no para { $seats }.
       *[other] Este juego admite de { $fewest } a { $most } jugadores, no { $seats }.
    }
bad_quotes = La línea { $line } abre unas comillas (") que no se cierran.
bad_request =
    .query = No se puede leer la consulta: { $error }.
    .hello = El primer mensaje debe ser un hello, y hay que esperar su respuesta.
    .cut_short = La solicitud no llegó completa.
    .deep = Ese mensaje tiene demasiados niveles de anidación.
    .unclear = No se entiende ese mensaje: { $error }
    .not_a_socket = Esta dirección es para conexiones WebSocket.
bad_settings =
    .variant = { $game } no tiene la variante { $variant }. Elige entre: { JOIN($variants, separator: ", ") }.
    .solo = { $title } se juega a solas, en su propia sala. Ábrelo desde la página de inicio.
    .two_lengths = Indica la duración en turnos o en minutos, no en ambos.
    .misfit = Esos ajustes no sirven para { $game }: { $error }
bad_store = Haz la copia de PostgreSQL con pg_dump, que además no interrumpe las partidas.
    .missing = No hay ningún almacén en { $store }. Indícalo con --store.
    .no_database = No se puede usar PostgreSQL ({ $error }). Crea la base con createdb o corrige --store.
    .foreign_database = No se puede usar PostgreSQL ({ $error }). La base es de otro programa. Elige otro --store.
    .no_privilege = No se puede usar PostgreSQL ({ $error }). Permite a este usuario crear y modificar tablas.
    .postgres = No se puede usar PostgreSQL ({ $error }). Revisa --store y que esté en marcha.
    .scheme = Un almacén es un archivo o una URL postgresql://, no { $scheme }://.
    .file = No se puede usar { $path } como almacén ({ $error }). Elige otro --store.
    .foreign = { $path } es la base de datos de otro programa. Elige otro --store.
    .pooled = No se puede usar PostgreSQL ({ $error }). Si es la dirección de un pool, usa la directa.
bad_tile_labels =
    .count = Una lista simple necesita los { $tiles } textos en el orden de las fichas, y esta tiene { $given }. O usa dos columnas: el nombre de la ficha en inglés y su nuevo texto.
    .no_names = Ninguna columna tiene los nombres de las fichas en inglés, como «beautiful» o «metal».
    .columns = Usa dos columnas: el nombre de la ficha en inglés y su nuevo texto.
    .unknown = No existe la ficha «{ $name }».
    .twice = La ficha «{ $name }» tiene dos textos.
    .none = El archivo no da texto a ninguna ficha.
    .long = El texto para «{ $name }» tiene más de { $most } caracteres.
bad_slip =
    .empty = Hace falta alguna letra o algún número.
    .long = Lo que va al sombrero puede tener { $most } caracteres como máximo.
    .again = Eso ya lo añadiste.
bad_token = Eso solo puede hacerlo un navegador en la propia máquina de Parlour.
    .missing = Envía el token de un lugar como «Authorization: Bearer TOKEN».
    .kept = Los mazos guardados necesitan una clave de { $least } o más caracteres al azar.
    .screen = Una pantalla sin lugar en la mesa solo puede mirar.
    .removed = Te sacaron de esta sala.
    .unknown = Ese token no corresponde a ningún lugar de esta sala.
    .lost = Este lugar ya no es tuyo.
    .link = Ese enlace ya se usó, o es de otra sala.
bad_workbook =
    .damaged = El archivo es una hoja de cálculo dañada, o no es una hoja de cálculo.
    .password = La hoja de cálculo tiene contraseña. Guárdala sin ella.
bot_says =
    .instead = Con esa me quedo en blanco. Pero si fuera { $subject }: { $answer }
cannot_back_up = { $target } ya existe. Elige otro nombre.
    .failed = No se puede copiar { $store } a { $target } ({ $cause }).
cannot_listen = No se puede escuchar en { $host }:{ $port } ({ $error }). Revisa --host y --port.
    .in_use = El puerto { $port } está ocupado. Detén lo que lo usa o prueba con --port { $next }.
column =
    .named = { $name }
    .numbered = Columna { $number }
    .in_sheet = { $sheet }: { $column }
    .only = La lista
    .every_list = Todas las hojas o listas
    .every_cell = Todas las celdas
    .lines = Líneas enteras
    .groups = Las listas tras sus nombres
    .spaces = Cada palabra
    .quoted = «{ JOIN($cells, separator: "», «") }»
    .with = Con { $cells }
    .without = Sin { $cells }
    .named_with = { $column }, con { $cells }
    .named_without = { $column }, sin { $cells }
confirm_first = Un acierto muestra la carta, así que hay que confirmarlo.
disk_full = No se puede escribir en { $path } ({ $error }): su disco está lleno o falla. Libera espacio y vuelve a iniciar Parlour. No se perdió nada de lo guardado.
dropped =
    .blank = por estar en blanco
    .duplicate = por repetición
    .too_long = por pasar de { $most } caracteres
    .heading = por ser título o encabezado
    .total = por ser un total
    .other_list = en otra hoja o lista
    .other_column = en otra columna
    .no_card = en una fila sin carta
    .note = por ser una nota no elegida
    .removed = por decisión propia
    .hidden = en una hoja oculta
empty_board = no hay fichas: pon alguna en "definitely", "kind_of" o "not"
unknown_language = No existe el idioma «{ $name }». Prueba con { JOIN($known, separator: ", ") }.
unknown_pack = No existe el paquete «{ $name }». Prueba con { $known }.
    .category = Ningún paquete tiene la categoría «{ $name }».
empty_deck =
    .file = El archivo está vacío: no tiene entradas.
    .long = Todas las entradas tienen más de { $most } caracteres.
    .edited = Así no queda ninguna carta.
    .categories = Así quedan menos de { $fewest } cartas. Conserva otra categoría.
    .unusable = El mazo no tiene ninguna carta que sirva para este juego.
    .nobody = Ese mazo no nombra a nadie: solo tiene cartas Amistad y Al revés.
    .print =
        No hay { $kind ->
            [words] palabras
            [people] personas
            [questions] preguntas
           *[tiles] fichas
        } que imprimir.
empty_text = Primero escribe algo.
endless_game = La partida no había terminado tras un día simulado.
family_filter = El filtro familiar está activado. Dilo de otra forma, por favor.
hat_full =
    .own = Ya añadiste { $most }, que es el máximo. Saca algo primero.
    .room = El sombrero está lleno: caben { $most }.
holds_name = Esa respuesta revela el nombre. Prueba con otra.
host_only = Solo { $host }, que dirige la sala, puede hacer eso.
in_doubt = El servidor no sabe si eso se hizo. Compruébalo antes de reintentarlo, o envía un id.
is_a_bot = { $name } es un bot.
locked = La entrada a esta sala está bloqueada.
    .solo = Este juego es para una persona. Nadie más puede entrar ni mirar.
name_taken =
    .waiting = Ya hay alguien esperando con el nombre { $name }. Elige otro.
    .here = Aquí ya hay alguien que se llama { $name }. Elige otro nombre.
newer_store =
    .postgres = Esa base de datos es de un Parlour más nuevo. Actualiza o elige otro --store.
    .file = { $path } es de un Parlour más nuevo. Actualiza o elige otro --store.
no_cloudflared = Para invitar a distancia hace falta cloudflared, un programa gratuito de Cloudflare. Instálalo con «{ $darwin }» (macOS), «{ $win32 }» (Windows) o desde { $releases }, y vuelve a intentarlo.
no_font = Ninguna fuente de la computadora donde funciona Parlour puede imprimir «{ $letter }» ({ $name }). Instala una para esa escritura, como una fuente Noto, y vuelve a iniciar Parlour.
no_foul = No puedes pitar falta por esa respuesta.
no_proposal = No hay ninguna propuesta de { $name } que puedas apoyar.
no_results = Todavía no ha terminado ninguna partida en esta sala.
    .other_game = La última partida de esta sala no fue de { $game }.
no_secret = el secreto está vacío
no_space = Ahora mismo este servidor no tiene espacio para eso.
    .kept = Este servidor no tiene espacio para guardar ese mazo.
no_such_answer = Esa respuesta no existe.
no_such_bet = Solo queda una persona adivinando, así que apuesta por todos o por nadie.
no_such_deck =
    .built_in =
        Esta sala usa las { $kind ->
            [words] palabras
            [people] personas
            [questions] preguntas
           *[tiles] fichas
        } originales.
    .gone = Ese mazo ya no está guardado.
    .link = Este enlace no abre ningún mazo. Está incompleto, o su mazo se borró.
no_such_guess = Ese intento ya no está sobre la mesa.
no_such_player = Aquí nadie se llama { $name }.
    .knocking = Nadie con el nombre { $name } está pidiendo entrar.
    .score = { $name } no tiene marcador en esta partida.
no_such_room = No hay ninguna sala abierta con ese código. Revísalo o pide el enlace a quien te invitó.
    .closed = Se fueron todos, así que la sala se cerró.
no_such_screen = Esa pantalla ya no está.
no_tunnel = cloudflared no pudo conectarse ({ $cause }). ¿Tienes internet?
    .silent = no dio ningún motivo
not_a_guesser = { $name } no adivina en este turno.
not_a_list =
    .document = El archivo es un documento. Ábrelo, copia la lista y pégala, o guárdalo como texto sin formato.
    .drawing = El archivo es un documento o un dibujo. Ábrelo, copia la lista y pégala, o guárdalo como texto sin formato.
    .anki = El archivo es un paquete de Anki. En Anki, elige Archivo, Exportar, «Notas en texto plano».
    .numbers = El archivo es de Numbers. Elige Archivo, Exportar a, y luego Excel o CSV.
    .picture = El archivo es una imagen. Usa una lista de texto, CSV, TSV, JSON, xlsx u ods.
    .binary = El archivo no es de texto. Usa una lista de texto, CSV, TSV, JSON, xlsx u ods.
not_away = Un bot solo puede sustituir a quien está ausente o no responde.
not_guessed = Nadie tiene el punto de esa palabra: quizá ya se anuló.
not_now =
    { $action ->
        [guess] Ahora mismo no puedes adivinar.
        [answer] Ahora mismo no puedes responder.
        [ask] Ahora mismo no puedes preguntar.
       *[other] Ahora mismo no puedes hacer eso.
    }
    .unstoppable = Detén este Parlour donde lo iniciaste.
    .hat = El sombrero se abre en la sala de espera, para quienes van a jugar, salvo que esté desactivado.
    .not_started = La partida todavía no ha empezado.
    .over = La partida ya terminó.
    .watching = Estás en el público, que no puede hacer eso.
    .applauded = Eso ya lo hiciste.
    .owners_seat = Quien ocupara tu lugar se quedaría con la sala. Usa «Usar otro teléfono».
    .decks = Los mazos solo se pueden cambiar entre partidas.
not_on_board = Esa ficha no está en el tablero.
not_on_card = Esa palabra no está en tu carta.
not_stored = Ahora mismo el servidor no puede guardar, así que no cambió nada.
    .health = El almacén no funciona.
not_their_guess = Ahora no le toca a { $name } adivinar en voz alta.
nothing_to_judge = Ningún intento de { $name } necesita esa decisión.
nothing_to_overrule = { $name } no tiene ningún fallo en la última respuesta.
nothing_to_undo = No le marcaste ningún fallo a { $name } en la última respuesta.
over_share =
    Eso superaría la parte de { $resource ->
        [memory] memoria
       *[disk] disco
    } que le toca a tu red en este servidor ({ $megabytes } MB). Usa un mazo más pequeño, o menos mazos y salas.
    .decks = Puedes guardar { $most } mazos como máximo. Borra uno primero.
    .kept = Una red puede guardar { $megabytes } MB de mazos como máximo. Borra algunos primero.
own_guess = No puedes reírte de tu propio intento.
owner_only = La sala es de { $owner }, y nadie más puede hacer eso.
    .decks = La sala es de { $owner }, y nadie más puede usar sus mazos.
    .password = La sala es de { $owner }, y nadie más puede cambiar su contraseña.
    .readmit = La sala es de { $owner }, y nadie más puede readmitir a alguien.
    .first_tv = La sala es de { $owner }, y nadie más puede desconectar la TV que la abrió.
    .door = La sala es de { $owner }, y nadie más decide quién puede entrar.
    .seat = La sala es de { $owner }, y nadie más puede ceder ese lugar.
partial_name = Esa respuesta contiene parte del nombre. La mesa puede pitar falta.
password_needed = Esta sala tiene contraseña.
paused = La partida está en pausa.
reconnect = El servidor se está reiniciando o está traspasando esta sala.
room_full =
    .screens = Esta sala ya tiene { $most } pantallas. Quien dirige la sala puede desconectar alguna.
    .people = La sala está llena: caben { $most } jugando y { $watching } mirando.
    .seats = Los { $most } lugares están ocupados.
server_fault = Algo falló en el servidor, y no cambió nada.
server_full = Ahora mismo este servidor está saturado.
    .room = Ahora mismo este servidor no tiene espacio para otra sala.
store_in_use = Otro Parlour está usando { $path }. Detenlo o elige otro --store.
tiles_only = Las preguntas solo se responden con fichas.
too_fast =
    .open_sockets = Demasiadas conexiones a la vez desde esta dirección.
    .open_jobs = Demasiadas subidas o impresiones a la vez desde esta dirección.
    .messages = Demasiados mensajes. Espera un momento y vuelve a intentarlo.
    .requests = Demasiadas solicitudes. Espera un momento y vuelve a intentarlo.
    .new_rooms = Demasiadas salas nuevas. Espera un momento y vuelve a intentarlo.
    .arrivals = Demasiados lugares, pantallas o enlaces nuevos. Espera un momento y vuelve a intentarlo.
    .misses = Demasiados códigos o contraseñas incorrectos. Espera un momento y vuelve a intentarlo.
    .passwords = Demasiadas contraseñas. Espera un momento y vuelve a intentarlo.
    .qr_codes = Demasiados códigos QR. Espera un momento y vuelve a intentarlo.
    .jobs = Demasiadas subidas o impresiones. Espera un momento y vuelve a intentarlo.
    .large_decks = Demasiados mazos grandes. Espera un momento y vuelve a intentarlo.
    .large_views = Demasiadas vistas grandes. Espera un momento y vuelve a intentarlo.
    .tile_searches = Demasiadas búsquedas de fichas. Espera un momento y vuelve a intentarlo.
    .large_changes = Demasiados cambios grandes. Espera un momento y vuelve a intentarlo.
    .network_changes = Demasiados cambios grandes desde una misma red. Espera un momento y vuelve a intentarlo.
    .knocks = Ya hay demasiada gente esperando para entrar. Inténtalo dentro de un rato.
too_few_players =
    { COUNT($away) ->
        [0] Este juego necesita al menos { $fewest } jugadores, y hay { $here }.
       *[other] Este juego necesita al menos { $fewest } jugadores, y hay { $here }. Ausentes, que no cuentan: { JOIN($away, separator: ", ") }.
    }
too_few_slips = Para jugar solo con el sombrero hay que meter { $lack } más. Añade algo o úsalo mezclado.
too_large =
    .file = El archivo es demasiado grande: el límite es de { $megabytes } MB.
    .lines = El archivo es demasiado grande: tiene más de { $most } líneas.
    .entries = El archivo es demasiado grande: tiene más de { $most } entradas.
    .cells = El archivo es demasiado grande: ocupa más de { $most } celdas.
    .columns = El archivo es demasiado grande: tiene más de { $most } columnas.
    .slow_workbook = El archivo es demasiado grande: la hoja de cálculo tarda más de { $seconds } segundos en abrirse.
    .workbook = El archivo es demasiado grande: la hoja de cálculo ocupa mucho más de { $most } celdas.
    .unpacked = El archivo es demasiado grande: descomprimida, la hoja de cálculo ocupa más de { $megabytes } MB.
    .request = Eso supera el límite de { $most } bytes.
    .message = Un mensaje puede tener { $most } bytes como máximo.
    .job = Eso necesita más de { $seconds } segundos o { $megabytes } MB de memoria, así que se canceló. Prueba con un mazo más pequeño.
    .game = Esta partida ya ocupa más de { $megabytes } MB. Quien dirige la sala puede terminarla y empezar otra.
    .print =
        En un mazo impreso caben hasta { $most } { $kind ->
            [words] palabras
            [people] personas
            [questions] preguntas
           *[tiles] fichas
        }, y este tiene { $count }.
too_late = Demasiado tarde: la partida ya avanzó.
    .decks = Los mazos acaban de cambiar. Vuelve a intentarlo.
    .answer = Demasiado tarde: ese intento era para una respuesta anterior.
    .word = Demasiado tarde: ya no se está describiendo esa palabra.
too_long = un secreto o un intento tiene { $most } caracteres como máximo
too_many_connections = Este lugar o esta sala ya tiene demasiadas conexiones.
too_many_corrections = Un turno admite { $most } correcciones de puntos como máximo.
too_many_players = Este juego admite { $most } jugadores como máximo, y hay { $here }.
tunnel_lost = cloudflared se detuvo ({ $cause }), así que su enlace ya no funciona.
turned_away = Quien dirige la sala dijo que no.
unclear_column = { $problem } Elige entre: { JOIN($choices, separator: "; ") }.
    .which =
        No está claro en qué columna o lista están las { $kind ->
            [words] palabras
            [people] personas
            [questions] preguntas
           *[tiles] fichas
        }.
    .unknown = No existe la columna o lista «{ $column }».
    .header =
        No está claro si { $cells } es un encabezado o una de las { $kind ->
            [words] palabras
            [people] personas
            [questions] preguntas
           *[tiles] fichas
        }.
uneven_row = La fila «{ $row }» tiene más celdas que el encabezado. Si una pregunta lleva una coma, ponla entre comillas dobles.
unknown_category = los bots no conocen la categoría { $category }; usa null o una de estas: { JOIN($categories, separator: ", ") }
unknown_game = No existe el juego «{ $name }». Prueba con { JOIN($games, separator: " o ") }.
    .command = Los bots de { $title } no tienen el comando { $name }.
    .print = Ese juego no tiene versión para imprimir.
unknown_paper = Elige un tamaño de papel: { JOIN($papers, separator: " o ") }.
unknown_personality = los bots no conocen a { $name }; `parlour deck show people` muestra a quiénes conocen
    .in_language = los bots no conocen a { $name } en «{ $language }»; `parlour deck show people --lang { $language } --json` marca a quiénes conocen
unknown_tile = No hay ninguna ficha llamada «{ $name }».
    .bots = { $tile } no es una ficha; `parlour deck show tiles` las muestra
unknown_word = los bots no conocen { $word }; `parlour deck show words` muestra lo que conocen
unprintable = No se puede imprimir el mazo: { $error }
unreadable_room = Esta sala está dañada y no se puede abrir. Sigue guardada.
wrong_password = Esa no es la contraseña de la sala.

bot_asks =
    .kind = ¿Qué tipo de cosa es?
    .size = ¿De qué tamaño es?
    .color = ¿De qué color es?
asks_about =
    .color = color, colores
    .size = tamaño, qué tan grande, cómo de grande, cuán grande, cuánto mide, más grande que, más pequeño que, más chico que, cabe en
    .shape = forma
    .material = material, hecho de, hecha de, de qué está hecho, de qué está hecha
    .weight = peso, cuánto pesa, más pesado que
    .speed = velocidad, más rápido que
    .temperature = temperatura
    .texture = textura, tacto
    .country = país, continente, nacionalidad, de dónde
    .place = dónde, vive
    .gender = género, sexo
    .age = edad, cuántos años, más viejo que
    .pattern = estampado, patrón, dibujo
    .taste = sabor, a qué sabe
    .kind = tipo, clase, categoría, qué es

bot_whispers =
    .sure = Creo que es { $name }.
    .maybe = ¿Quizá { $name }? No lo tengo claro.
    .either = ¿Quizá { $name } o { $other }? No lo tengo claro.
    .pass = Aún no tengo ni idea. Pasar es gratis.
    .idea = { $player }, ¿qué tal «{ $answer }»?
    .no_idea = { $player }, esta me supera. ¡Toda tuya!
question_fillers = imagina, imagínate, supón, si, tú, vos, usted, yo, fueras, fueses, fuera, eres, sos, es, pudieras, tuvieras que, ser, serías, sería, te gustaría, elegirías, qué, cuál, entonces, un, una, el, la, cualquier, algún, alguna, famoso, famosa, tipo, clase, raza, marca, de, y por qué
