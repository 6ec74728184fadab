// Package manual has the tests that write the manual's generated pages, and that keep its links whole.
package manual
