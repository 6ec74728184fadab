package secret

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"
)

// The key never leaves this process. Its ID tells which digests can be compared.
var digestKey, digestKeyID = []byte(rand.Text()), strings.ToLower(rand.Text()[:8])

// KeyDigest replaces a digest by one that is as good for comparing, and of no use for testing guesses at the content. It is idempotent.
func KeyDigest(digest string) string {
	if digest == "" || strings.HasPrefix(digest, Mark) {
		return digest
	}
	mac := hmac.New(sha256.New, digestKey)
	mac.Write([]byte(digest))
	return Mark + "-" + digestKeyID + "-" + hex.EncodeToString(mac.Sum(nil)[:12])
}

// DigestsDiffer takes plain and keyed digests. It is false if one is missing, or they were keyed by different processes.
func DigestsDiffer(a, b string) bool {
	a, b = KeyDigest(a), KeyDigest(b)
	keyOf := func(digest string) string { return digest[:strings.LastIndexByte(digest, '-')+1] }
	return a != b && keyOf(a) != "" && keyOf(a) == keyOf(b)
}
