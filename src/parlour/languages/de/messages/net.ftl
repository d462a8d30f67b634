offline = Parlour ist nicht erreichbar. Prüf dein WLAN und versuch es noch mal.
tooLate = Zu spät: Das Spiel ist schon weiter.
loading = Das Spiel lädt …
stillLoading = Das Spiel ist noch nicht da. Prüf dein WLAN. Parlour versucht es weiter.
