// Package hostlab has only tests. They run a release of Seatrial as an unprivileged user would: against an engine and
// a registry, here in a network namespace of their own.
package hostlab
