### What only a browser on the server's own machine sees.

invite = Invite distant friends
distant = Distant friends
linkIsOpen = Link for distant friends
opening = Opening a link. This takes about ten seconds.
ready = Send this link to friends who are not here. It brings them straight to this room.
terms = It goes through Cloudflare’s free service, which promises nothing, and lasts until Parlour stops.
close = Close the link
closeAsk = Close the link? Friends who came by it are cut off.
lost = The link for distant friends has stopped working. Invite them again for a new one.
needs = This needs cloudflared, a free program from Cloudflare.
paste = Paste this into a terminal on this computer:
copyCommand = Copy the command
copied = Command copied
download = Download cloudflared
installed = I have installed it
stillMissing = cloudflared is not on this computer yet.
again = Open a new link
byLinkOnly = Friends get in by the link.
stop = Stop Parlour
stopAsk = Stop Parlour for everybody? Games are kept, and go on when you open it again.
stopped = Parlour has stopped
stoppedHint = Your games are kept. You can close this page.
