already_guessed =
    .tried = Quelqu’un a déjà essayé ça. Ça ne t’a rien coûté.
    .word = Ce mot a déjà été trouvé.
    .yours = Tu as déjà essayé ça. Propose autre chose.
already_laughed = Tu as déjà ri de cette réponse.
awaiting_host = Pour entrer dans ce salon, il faut l’accord de l’hôte.
bad_edit =
    .row = Il n’y a pas de ligne { $row }.
    .column = La ligne { $row } n’a pas de colonne { $column }.
    .name = La colonne { $column } est une partie d’un nom. Corrige plutôt le nom complet.
    .unreadable = Impossible de lire les corrections : { $error }.
bad_encoding = Le texte du fichier est abîmé. Enregistre-le en UTF-8.
bad_file =
    .anki = Le séparateur de cet export Anki ({ $separator }) n’est pas pris en charge.
bad_json =
    .deep = Le JSON a plus de { $most } niveaux d’imbrication.
    .syntax = Le fichier n’est pas du JSON valide ({ $error }).
bad_line = ligne { $line } : { $error }
bad_name =
    .empty = Écris d’abord un nom.
    .long = Un nom fait au plus { $most } caractères.
bad_option =
    .no_file = --{ $option } demande un fichier donné par --deck ou --questions.
    .overwrite = Le PDF écraserait le paquet. Donne un autre nom à -o.
    .other_game =
        { $title } n’a pas de { $kind ->
            [words] mots
            [people] personnalités
            [questions] questions
           *[tiles] tuiles
        } ; --{ $kind } sert à { JOIN($games, separator: " ou ") }.
bad_origin =
    .own_machine = Ce port est réservé à la page de Parlour sur sa propre machine.
    .proxy = Cette page ne vient pas de ce serveur. Derrière un proxy, indique --public-url.
bad_date = « { $date } » n’est pas une date. Écris l’année, le mois et le jour, comme 2027-01-04.
    .early = On n’est encore le { $date } nulle part sur Terre : cette énigme n’est pas sortie. Vérifie la date de cet appareil.
bad_players =
    { $most ->
        [1] Ce jeu se joue en solo, pas à { $seats }.
       *[other] Ce jeu se joue de { $fewest } à { $most }, pas à { $seats }.
    }
bad_quotes = La ligne { $line } ouvre un guillemet (") qui n’est pas refermé.
bad_request =
    .query = Impossible de lire la requête : { $error }.
    .hello = Le premier message doit être un hello, et il faut attendre sa réponse.
    .cut_short = La requête n’est pas arrivée entière.
    .deep = Ce message a trop de niveaux d’imbrication.
    .unclear = Ce message est incompréhensible : { $error }
    .not_a_socket = Cette adresse est réservée aux connexions WebSocket.
bad_settings =
    .variant = { $game } n’a pas de mode { $variant }. Choisis parmi : { JOIN($variants, separator: ", ") }.
    .solo = { $title } se joue en solo, dans un salon à part. Passe par la page d’accueil.
    .two_lengths = Donne la durée en tours ou en minutes, pas les deux.
    .misfit = Ces réglages ne conviennent pas à { $game } : { $error }
bad_store = Sauvegarde PostgreSQL avec pg_dump, qui laisse aussi les parties continuer.
    .missing = Il n’y a pas de stockage à { $store }. Indique-le avec --store.
    .no_database = Impossible d’utiliser PostgreSQL ({ $error }). Crée la base avec createdb, ou corrige --store.
    .foreign_database = Impossible d’utiliser PostgreSQL ({ $error }). La base est à un autre programme. Choisis un autre --store.
    .no_privilege = Impossible d’utiliser PostgreSQL ({ $error }). Autorise cet utilisateur à créer et à modifier des tables.
    .postgres = Impossible d’utiliser PostgreSQL ({ $error }). Vérifie --store, et que le serveur tourne.
    .scheme = Un stockage est un fichier ou une URL postgresql://, pas { $scheme }://.
    .file = Impossible d’utiliser { $path } comme stockage ({ $error }). Choisis un autre --store.
    .foreign = { $path } est la base de données d’un autre programme. Choisis un autre --store.
    .pooled = Impossible d’utiliser PostgreSQL ({ $error }). Si c’est l’adresse d’un pool, utilise l’adresse directe.
bad_tile_labels =
    .count = Une liste simple doit donner les { $tiles } noms dans l’ordre des tuiles, et celle-ci en a { $given }. Sinon, mets deux colonnes : le nom anglais de la tuile et son nouveau nom.
    .no_names = Aucune colonne ne contient les noms anglais des tuiles, comme « beautiful » ou « metal ».
    .columns = Mets deux colonnes : le nom anglais de la tuile et son nouveau nom.
    .unknown = Il n’y a pas de tuile « { $name } ».
    .twice = La tuile « { $name } » a deux noms.
    .none = Le fichier ne donne de nom à aucune tuile.
    .long = Le nouveau nom de « { $name } » dépasse { $most } caractères.
bad_slip =
    .empty = Il faut au moins une lettre ou un chiffre.
    .long = Ce qui va dans le chapeau fait au plus { $most } caractères.
    .again = Tu l’as déjà mis.
bad_token = Seul un navigateur sur la machine de Parlour peut faire ça.
    .missing = Envoie le jeton d’accès d’une place sous la forme « Authorization: Bearer TOKEN ».
    .kept = Les paquets gardés demandent une clé : au moins { $least } caractères au hasard.
    .screen = Un écran sans place ne peut que regarder.
    .removed = L’hôte t’a fait sortir de ce salon.
    .unknown = Ce jeton d’accès n’ouvre aucune place dans ce salon.
    .lost = Cette place n’est plus à toi.
    .link = Ce lien a déjà servi, ou mène à un autre salon.
bad_workbook =
    .damaged = Le fichier est un classeur abîmé, ou n’est pas un classeur.
    .password = Le classeur a un mot de passe. Enregistre-le sans.
bot_says =
    .instead = Là, je sèche. Mais si j’étais { $subject } : { $answer }
cannot_back_up = { $target } existe déjà. Choisis un autre nom.
    .failed = Impossible de copier { $store } vers { $target } ({ $cause }).
cannot_listen = Impossible d’écouter sur { $host }:{ $port } ({ $error }). Vérifie --host et --port.
    .in_use = Le port { $port } est occupé. Arrête ce qui l’utilise, ou essaie --port { $next }.
column =
    .named = { $name }
    .numbered = Colonne { $number }
    .in_sheet = { $sheet } : { $column }
    .only = La liste
    .every_list = Toutes les feuilles ou listes
    .every_cell = Toutes les cellules
    .lines = Les lignes entières
    .groups = Les listes qui suivent leur nom
    .spaces = Chaque mot
    .quoted = « { JOIN($cells, separator: " », « ") } »
    .with = Avec { $cells }
    .without = Sans { $cells }
    .named_with = { $column }, avec { $cells }
    .named_without = { $column }, sans { $cells }
confirm_first = Une proposition juste révèle la carte : il faut donc la confirmer.
disk_full = Impossible d’écrire dans { $path } ({ $error }) : le disque est plein ou défaillant. Libère de la place et relance Parlour. Rien de ce qui était enregistré n’est perdu.
dropped =
    .blank = (vide)
    .duplicate = (doublon)
    .too_long = (plus de { $most } caractères)
    .heading = (titre ou en-tête)
    .total = (total)
    .other_list = (autre feuille ou liste)
    .other_column = (autre colonne)
    .no_card = (ligne sans carte)
    .note = (note non retenue)
    .removed = (par choix)
    .hidden = (feuille masquée)
empty_board = aucune tuile : indiques-en sous "definitely", "kind_of" ou "not"
unknown_language = Il n’y a pas de langue « { $name } ». Essaie { JOIN($known, separator: ", ") }.
unknown_pack = Il n’y a pas de thème « { $name } ». Essaie { $known }.
    .category = Aucun thème n’a la catégorie « { $name } ».
empty_deck =
    .file = Le fichier est vide : il n’a aucune entrée.
    .long = Toutes les entrées dépassent { $most } caractères.
    .edited = Il ne resterait aucune carte.
    .categories = Il resterait moins de { $fewest } cartes. Garde une catégorie de plus.
    .unusable = Le paquet n’a aucune carte utilisable dans ce jeu.
    .nobody = Ce paquet ne nomme personne : il n’a que des cartes Proche et À l’envers.
    .print =
        Il n’y a pas de { $kind ->
            [words] mots
            [people] personnalités
            [questions] questions
           *[tiles] tuiles
        } à imprimer.
empty_text = Écris d’abord quelque chose.
endless_game = La partie n’était pas finie après une journée simulée.
family_filter = Le filtre familial est activé. Dis-le autrement, s’il te plaît.
hat_full =
    .own = Tu en as mis { $most }, c’est le maximum. Retires-en un d’abord.
    .room = Le chapeau est plein : il en contient { $most }.
holds_name = Cette réponse trahit le nom. Essaies-en une autre.
host_only = Il n’y a que l’hôte, { $host }, qui puisse faire ça.
in_doubt = Le serveur ne sait pas si cela a été fait. Vérifie avant de réessayer, ou envoie un id.
is_a_bot = { $name } est un bot.
locked = L’hôte a verrouillé ce salon.
    .solo = Ce jeu se joue en solo. Personne d’autre ne peut y entrer ni regarder.
name_taken =
    .waiting = Quelqu’un attend déjà sous le nom { $name }. Choisis-en un autre.
    .here = Quelqu’un s’appelle déjà { $name } ici. Choisis un autre nom.
newer_store =
    .postgres = Cette base a été écrite par un Parlour plus récent. Mets à jour, ou choisis un autre --store.
    .file = { $path } a été écrit par un Parlour plus récent. Mets à jour, ou choisis un autre --store.
no_cloudflared = Pour inviter des amis à distance, il faut cloudflared, le programme gratuit de Cloudflare. Installe-le avec « { $darwin } » (macOS), « { $win32 } » (Windows) ou depuis { $releases }, puis réessaie.
no_font = Aucune police de l’ordinateur qui fait tourner Parlour ne peut imprimer « { $letter } » ({ $name }). Installes-en une pour cette écriture, une police Noto par exemple, et relance Parlour.
no_foul = Tu ne peux pas signaler de faute sur cette réponse.
no_proposal = { $name } n’a rien proposé que tu puisses approuver.
no_results = Aucune partie ne s’est encore terminée dans ce salon.
    .other_game = Le dernier jeu de ce salon n’était pas { $game }.
no_secret = le secret est vide
no_space = Ce serveur n’a pas la place pour ça en ce moment.
    .kept = Ce serveur n’a pas la place de garder ce paquet.
no_such_answer = Cette réponse n’existe pas.
no_such_bet = Une seule personne devine encore : parie sur tout le monde ou sur personne.
no_such_deck =
    .built_in =
        Ce salon utilise les { $kind ->
            [words] mots
            [people] personnalités
            [questions] questions
           *[tiles] tuiles
        } d’origine.
    .gone = Ce paquet n’est plus gardé.
    .link = Ce lien n’ouvre aucun paquet. Il est incomplet, ou son paquet a été supprimé.
no_such_guess = Cette proposition n’est plus sur la table.
no_such_player = Personne ici ne s’appelle { $name }.
    .knocking = Personne ne demande à entrer sous le nom { $name }.
    .score = { $name } n’a pas de score dans cette partie.
no_such_room = Aucun salon ouvert n’a ce code. Vérifie-le, ou demande le lien à l’hôte.
    .closed = Tout le monde est parti : ce salon a fermé.
no_such_screen = Cet écran est déjà déconnecté.
no_tunnel = cloudflared n’a pas pu se connecter ({ $cause }). Es-tu en ligne ?
    .silent = il n’a donné aucune raison
not_a_guesser = { $name } ne devine pas pendant ce tour.
not_a_list =
    .document = Le fichier est un document. Ouvre-le, copie la liste et colle-la, ou enregistre-le en texte brut.
    .drawing = Le fichier est un document ou un dessin. Ouvre-le, copie la liste et colle-la, ou enregistre-le en texte brut.
    .anki = Le fichier est un paquet Anki. Dans Anki, choisis Fichier, Exporter, puis les notes en texte brut.
    .numbers = Le fichier vient de Numbers. Choisis Fichier, Exporter vers, puis Excel ou CSV.
    .picture = Le fichier est une image. Utilise une liste en texte, CSV, TSV, JSON, xlsx ou ods.
    .binary = Le fichier n’est pas du texte. Utilise une liste en texte, CSV, TSV, JSON, xlsx ou ods.
not_away = Un bot ne peut remplacer qu’une personne absente ou inactive.
not_guessed = Personne n’a le point pour ce mot : il est peut-être déjà annulé.
not_now =
    { $action ->
        [guess] Tu ne peux rien proposer pour le moment.
        [answer] Tu ne peux pas répondre pour le moment.
        [pass] Tu ne peux pas passer pour le moment.
       *[other] Tu ne peux pas faire ça pour le moment.
    }
    .unstoppable = Arrête ce Parlour là où tu l’as lancé.
    .hat = Le chapeau est ouvert en salle d’attente, pour qui va jouer, sauf si l’hôte le désactive.
    .not_started = La partie n’a pas encore commencé.
    .over = La partie est terminée.
    .watching = Tu es dans le public, qui ne peut pas faire ça.
    .applauded = Tu l’as déjà fait.
    .owners_seat = Qui prendrait ta place aurait aussi le salon. Utilise plutôt « Transférer ma place ».
    .decks = On ne change les paquets qu’entre deux parties.
not_on_board = Cette tuile n’est pas sur le plateau.
not_on_card = Ce mot n’est pas sur ta carte.
not_stored = Le serveur ne peut pas enregistrer pour le moment : rien n’a été modifié.
    .health = Le stockage ne fonctionne pas.
not_their_guess = Ce n’est pas à { $name } de proposer à voix haute pour le moment.
nothing_to_judge = { $name } n’a aucune proposition qui attende ce verdict.
nothing_to_overrule = { $name } n’a pas fait d’erreur à la dernière réponse.
nothing_to_undo = Tu n’as pas dit « Faux » à { $name } à la dernière réponse.
over_share =
    Cela dépasserait la part { $resource ->
        [disk] de disque
       *[memory] de mémoire
    } que ce serveur accorde à ton réseau ({ $megabytes } Mo). Utilise un paquet plus petit, ou moins de paquets et de salons.
    .decks = Tu peux garder au plus { $most } paquets. Supprimes-en un d’abord.
    .kept = Un même réseau peut garder au plus { $megabytes } Mo de paquets. Supprimes-en d’abord.
own_guess = Tu ne peux pas rire de ta propre proposition.
owner_only = Ce salon est à { $owner } : personne d’autre ne peut faire ça.
    .decks = Ce salon est à { $owner } : personne d’autre ne peut utiliser ses paquets.
    .password = Ce salon est à { $owner } : personne d’autre ne peut changer son mot de passe.
    .readmit = Ce salon est à { $owner } : personne d’autre ne peut faire revenir une personne exclue.
    .first_tv = Ce salon est à { $owner } : personne d’autre ne peut déconnecter la télé qui l’a ouvert.
    .door = Ce salon est à { $owner } : personne d’autre ne peut décider qui entre.
    .seat = Ce salon est à { $owner } : personne d’autre ne peut céder cette place.
partial_name = Cette réponse contient un bout du nom. La table pourrait la juger trop flagrante.
password_needed = Ce salon a un mot de passe.
paused = La partie est en pause.
reconnect = Le serveur redémarre ou transfère ce salon.
room_full =
    .screens = Ce salon a déjà { $most } écrans. L’hôte peut en déconnecter.
    .people = Ce salon est plein : il accueille { $most } joueurs et { $watching } personnes dans le public.
    .seats = Les { $most } places sont prises.
server_fault = Le serveur a eu un problème, et rien n’a été modifié.
server_full = Ce serveur est trop occupé pour le moment.
    .room = Ce serveur n’a pas de place pour un autre salon en ce moment.
store_in_use = Un autre Parlour utilise { $path }. Arrête-le, ou choisis un autre --store.
tiles_only = On ne répond à une question qu’avec des tuiles.
too_fast =
    .open_sockets = Trop de connexions à la fois depuis cette adresse.
    .open_jobs = Trop d’envois ou d’impressions à la fois depuis cette adresse.
    .messages = Trop de messages. Attends un instant et réessaie.
    .requests = Trop de requêtes. Attends un instant et réessaie.
    .new_rooms = Trop de nouveaux salons. Attends un instant et réessaie.
    .arrivals = Trop de nouvelles places, d’écrans ou de liens. Attends un instant et réessaie.
    .misses = Trop de codes ou de mots de passe erronés. Attends un instant et réessaie.
    .passwords = Trop de mots de passe. Attends un instant et réessaie.
    .qr_codes = Trop de QR codes. Attends un instant et réessaie.
    .jobs = Trop d’envois ou d’impressions. Attends un instant et réessaie.
    .large_decks = Trop de gros paquets. Attends un instant et réessaie.
    .large_views = Trop de gros affichages. Attends un instant et réessaie.
    .tile_searches = Trop de recherches de tuiles. Attends un instant et réessaie.
    .large_changes = Trop de grosses modifications. Attends un instant et réessaie.
    .network_changes = Trop de grosses modifications depuis un même réseau. Attends un instant et réessaie.
    .knocks = Trop de monde attend déjà l’hôte. Réessaie dans un moment.
too_few_players =
    { COUNT($away) ->
        [0] Il faut au moins { $fewest } joueurs pour ce jeu, et il y en a { $here }.
       *[other] Il faut au moins { $fewest } joueurs pour ce jeu, et il y en a { $here }. Pas là, donc hors du compte : { JOIN($away, separator: ", ") }.
    }
too_few_slips = Pour ne jouer que le chapeau, il en faut encore { $lack }. Ajoutes-en, ou mélange-le au paquet.
too_large =
    .file = Le fichier est trop gros : la limite est de { $megabytes } Mo.
    .lines = Le fichier est trop gros : il a plus de { $most } lignes.
    .entries = Le fichier est trop gros : il a plus de { $most } entrées.
    .cells = Le fichier est trop gros : il couvre plus de { $most } cellules.
    .columns = Le fichier est trop gros : il a plus de { $most } colonnes.
    .slow_workbook = Le fichier est trop gros : le classeur met plus de { $seconds } secondes à s’ouvrir.
    .workbook = Le fichier est trop gros : le classeur couvre bien plus de { $most } cellules.
    .unpacked = Le fichier est trop gros : décompressé, le classeur dépasse { $megabytes } Mo.
    .request = Cela dépasse la limite de { $most } octets.
    .message = Un message fait au plus { $most } octets.
    .job = Il faudrait plus de { $seconds } secondes ou de { $megabytes } Mo de mémoire : c’est abandonné. Essaie un paquet plus petit.
    .game = Cette partie dépasse { $megabytes } Mo. L’hôte peut la terminer et en lancer une autre.
    .print =
        Un paquet imprimé contient au plus { $most } { $kind ->
            [words] mots
            [people] personnalités
            [questions] questions
           *[tiles] tuiles
        }, et celui-ci en a { $count }.
too_late = Trop tard : la partie a avancé.
    .decks = Les paquets viennent de changer. Réessaie.
    .answer = Trop tard : cette proposition visait une réponse précédente.
    .word = Trop tard : ce mot n’est plus en jeu.
too_long = un secret ou une proposition fait au plus { $most } caractères
too_many_connections = Cette place ou ce salon a déjà trop de connexions.
too_many_corrections = On ne corrige les scores que { $most } fois par tour au plus.
too_many_players = Ce jeu accepte au plus { $most } joueurs, et il y en a { $here }.
tunnel_lost = cloudflared s’est arrêté ({ $cause }) : son lien ne marche plus.
turned_away = L’hôte a dit non.
unclear_column = { $problem } Choisis parmi : { JOIN($choices, separator: " ; ") }.
    .which =
        On ne sait pas quelle colonne ou liste contient les { $kind ->
            [words] mots
            [people] personnalités
            [questions] questions
           *[tiles] tuiles
        }.
    .unknown = Il n’y a pas de colonne ni de liste « { $column } ».
    .header =
        On ne sait pas si { $cells } est un en-tête ou fait partie des { $kind ->
            [words] mots
            [people] personnalités
            [questions] questions
           *[tiles] tuiles
        }.
uneven_row = La ligne « { $row } » a plus de cellules que l’en-tête. Mets entre guillemets droits toute question qui contient une virgule.
unknown_category = les bots ne connaissent pas la catégorie { $category } ; utilise null ou l’une de celles-ci : { JOIN($categories, separator: ", ") }
unknown_game = Il n’y a pas de jeu « { $name } ». Essaie { JOIN($games, separator: " ou ") }.
    .command = Dans { $title }, les bots n’ont pas de commande { $name }.
    .print = Ce jeu n’a pas de version à imprimer.
unknown_paper = Choisis un format de papier : { JOIN($papers, separator: " ou ") }.
unknown_personality = les bots ne connaissent pas { $name } ; `parlour deck show people` liste qui ils connaissent
    .in_language = les bots ne connaissent pas { $name } en « { $language } » ; `parlour deck show people --lang { $language } --json` indique qui ils connaissent
unknown_tile = Aucune tuile ne s’appelle « { $name } ».
    .bots = { $tile } n’est pas une tuile ; `parlour deck show tiles` en donne la liste
unknown_word = les bots ne connaissent pas { $word } ; `parlour deck show words` liste ce qu’ils connaissent
unprintable = Impossible d’imprimer le paquet : { $error }
unreadable_room = Ce salon est abîmé et ne peut pas s’ouvrir. Il est conservé.
wrong_password = Ce n’est pas le mot de passe du salon.

bot_asks =
    .kind = C’est quel genre de chose ?
    .size = C’est de quelle taille ?
    .color = C’est de quelle couleur ?
asks_about =
    .color = couleur, teinte
    .size = taille, grandeur, dimension, mesure, plus grand que, plus gros que, plus petit que, grand comment, gros comment, tient dans
    .shape = forme
    .material = matière, matériau, en quoi, fait de, fait en
    .weight = poids, pèse, plus lourd que
    .speed = vitesse, plus rapide que, plus vite que
    .temperature = température
    .texture = texture, toucher
    .country = pays, continent, nationalité, origine
    .place = où ça, où est, c’est où, quel endroit, trouve où, où vit, vit où, habite
    .gender = sexe, homme ou femme, fille ou garçon
    .age = âge, plus vieux que
    .pattern = motif
    .taste = goût, saveur
    .kind = genre, type, sorte, catégorie, c’est quoi, qu’est-ce que c’est

bot_whispers =
    .sure = Je pense que c’est { $name }.
    .maybe = Peut-être { $name } ? J’hésite.
    .either = Peut-être { $name } ou { $other } ? J’hésite.
    .pass = Aucune idée pour l’instant. Passer ne coûte rien.
    .idea = { $player }, que dirais-tu de « { $answer } » ?
    .no_idea = { $player }, là, ça me dépasse. À toi de jouer !
question_fillers = imagine, imaginez, suppose, que, si, tu, vous, je, j’étais, étiez, es, êtes, sois, pouvais, devais, être, serais, seriez, ce serait, est-ce qu’, quel, quelle, lequel, laquelle, quoi, alors, un, une, le, la, l’, n’importe, célèbre, genre, type, sorte, race, marque, de, d’, et pourquoi
