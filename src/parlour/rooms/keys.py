"""Tokens and passwords. Only their hashes are kept."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode

SALT_BYTES = 16
INVITATION_LENGTH = 12


def new_token() -> str:
    return secrets.token_urlsafe(24)


def new_secret() -> bytes:
    return secrets.token_bytes(16)


def derive(secret: bytes, *what: object) -> str:
    """A token that is always the same for `what`, and cannot be made without the secret."""
    return urlsafe_b64encode(hmac.digest(secret, ascii(what).encode(), "sha256")[:24]).decode()


def invitation(secret: bytes) -> str:
    """Short, since it goes in a QR code, and wrong guesses at it are limited."""
    return hmac.new(secret, b"invitation", "sha256").hexdigest()[:INVITATION_LENGTH]


def is_invitation(given: str, secret: bytes) -> bool:
    return hmac.compare_digest(key_of(given), key_of(invitation(secret)))


def key_of(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


def hash_password(password: str, salt: bytes | None = None) -> bytes:
    """Slow on purpose: call it off the event loop."""
    salt = salt or secrets.token_bytes(SALT_BYTES)
    return salt + hashlib.scrypt(password.encode(errors="replace"), salt=salt, n=2**14, r=8, p=1)


def password_matches(password: str, hashed: bytes) -> bool:
    return hmac.compare_digest(hash_password(password, hashed[:SALT_BYTES]), hashed)
