### What the server and the command line say. A refusal's key, up to any dot, is its error code.
### $kind is an id: words, people, questions or tiles.

too_late = Too late: the game has moved on.
