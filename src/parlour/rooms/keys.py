"""Tokens and passwords. Only their hashes are kept."""

import hashlib
import hmac
import secrets

SALT_BYTES = 16


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


def hash_password(password: str, salt: bytes | None = None) -> bytes:
    """Slow on purpose: call it off the event loop."""
    salt = salt or secrets.token_bytes(SALT_BYTES)
    return salt + hashlib.scrypt(password.encode(errors="replace"), salt=salt, n=2**14, r=8, p=1)


def password_matches(password: str, hashed: bytes) -> bool:
    return hmac.compare_digest(hash_password(password, hashed[:SALT_BYTES]), hashed)
