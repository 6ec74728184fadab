package diagnose

import "testing"

func TestAQuotaOfRequestsIsNoRefusal(t *testing.T) {
	for words, want := range map[string]bool{
		"Quota exceeded for quota metric 'Read requests' and limit 'Read requests per minute'": false,
		"Quota exceeded for quota group 'default' and limit 'Queries per 100 seconds'":         false,
		"Quota exceeded, reason = RATE_LIMIT_EXCEEDED":                                         false,
		"Quota 'CPUS' exceeded. Limit: 8.0 in region europe-west1":                             true,
		"VpcLimitExceeded": true,
	} {
		if got := isRefusal(words); got != want {
			t.Errorf("isRefusal(%q) = %t, want %t", words, got, want)
		}
	}
}
